/** Telling a file's format from its first bytes. */
import { RankcardError } from "../errors.js";
import { markedEncoding } from "./decode.js";

/** @type {[string, string][]} */
const FOREIGN = [
  ["%PDF-", "a PDF"],
  ["\x89PNG", "a PNG image"],
  ["\xff\xd8\xff", "a JPEG image"],
  ["GIF8", "a GIF image"],
  ["{\\rtf", "an RTF document"],
  ["\x1f\x8b", "a gzip archive"],
  ["Rar!", "a RAR archive"],
  ["7z\xbc\xaf", "a 7z archive"],
  ["\xff\xfe\0\0", "UTF-32 text"],
  ["\0\0\xfe\xff", "UTF-32 text"],
  ["\x09\x04\x06\0", "an Excel 4 file"],
];

/** @param {Uint8Array} head @param {string | undefined} encoding @returns {"xlsx" | "xls" | "text"} */
export function formatOf(head, encoding) {
  const start = String.fromCharCode(...head);
  if (start.startsWith("PK\x03\x04")) return "xlsx";
  if (start.startsWith("\xd0\xcf\x11\xe0")) return "xls";
  const foreign = FOREIGN.find(([signature]) => start.startsWith(signature));
  if (foreign) throw new RankcardError("unsupported-format", { text: foreign[1] });
  const controls = head.filter((byte) => (byte > 0 && byte < 9) || (byte > 13 && byte < 26)).length;
  if (controls > 4 && controls * 25 > head.length && !encoding && !markedEncoding(head)) {
    throw new RankcardError("unsupported-format", { text: "binary data" });
  }
  return "text";
}

/** Whether decoded text is HTML. Other markup and JSON are refused by name. @param {Uint8Array} head */
export function isMarkup(head) {
  const start = new TextDecoder().decode(head).trimStart();
  if (/^<\?xml/.test(start) && !/<html|<table/.test(start))
    throw new RankcardError("unsupported-format", { text: "XML" });
  if (/^(\[\s*)?\{\s*"[^"]*"\s*:/.test(start)) throw new RankcardError("unsupported-format", { text: "JSON" });
  if (/^MIME-Version:/i.test(start)) throw new RankcardError("unsupported-format", { text: "an MHTML archive" });
  return /^<(!doctype|!--|\?xml|html|head|meta|body|style|table|div|h\d|p|form|title|link|script|center)(?![a-z\d])/i.test(
    start,
  );
}
