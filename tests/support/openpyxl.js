/** Workbooks are read back by openpyxl, which shares no code with the product. One Python reads them all. */
import { askingThread } from "./blocking.js";

const askPython = askingThread(new URL("openpyxl-thread.js", import.meta.url));

/** What a Python expression comes to, where `book` is the workbook. */
export const withOpenpyxl = (expression, bytes) =>
  askPython({ expression, book: Buffer.from(bytes).toString("base64") });
