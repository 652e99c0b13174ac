/** Opening a workbook of any kind, and choosing its sheet. */
import { SAMPLE_ROWS } from "../detect/frame.js";
import { weighSheet } from "../detect/layout.js";
import { notice, RankcardError } from "../text/errors.js";
import { Grid } from "./grid.js";
import { openOds } from "./ods.js";
import { openXls } from "./xls.js";
import { openXlsx } from "./xlsx.js";
import { Zip } from "./zip.js";

/**
 * @import { Reading } from "../model/read.js"
 * @import { BookSheet } from "./parts.js"
 */

/** A zip's directory is at its end, so the packed file is held whole. */
const MAX_FILE_BYTES = 2 ** 30;
/** Of the progress, for getting the file itself. */
const FETCHING_SHARE = 0.1;
/** The standing of a sheet that is refused: below any that holds marks, and above any that plainly has none. */
const UNREAD = 0.5;

/** @type {[RegExp, string][]} */
const OTHER_ZIPS = [
  [/^word\//, "Word"],
  [/^ppt\//, "PowerPoint"],
  [/^index\/.*\.iwa$/, "Numbers"],
];

/**
 * @param {Reading} reading
 * @param {"zip" | "xls"} container
 * @param {import("./source.js").Bytes} input
 */
async function openBook(reading, container, input) {
  reading.monitor.nextShare(FETCHING_SHARE);
  const bytes = (reading.size ?? 0) > MAX_FILE_BYTES ? undefined : await input.all(MAX_FILE_BYTES, reading.size);
  if (!bytes) throw new RankcardError("large-workbook", { text: "file", expected: MAX_FILE_BYTES });
  if (container === "xls") return { format: /** @type {const} */ ("xls"), sheets: await openXls(reading, bytes) };
  const zip = new Zip(bytes);
  const { names } = zip;
  if (names.includes("content.xml") || names.includes("encrypted-package"))
    return { format: /** @type {const} */ ("ods"), sheets: await openOds(reading, zip) };
  const other = OTHER_ZIPS.find(([pattern]) => names.some((name) => pattern.test(name)));
  if (other || !names.some((name) => /workbook|^xl\/|content_types/.test(name)))
    throw new RankcardError("unsupported-format", { text: other?.[1] ?? "zip" });
  return { format: /** @type {const} */ ("xlsx"), sheets: await openXlsx(reading, zip) };
}

/** Looks at each sheet's first rows. @param {Reading} reading @param {BookSheet[]} sheets */
async function weigh(reading, sheets) {
  const weighed = [];
  for (const sheet of sheets) {
    try {
      await sheet.read(SAMPLE_ROWS);
      weighed.push({
        sheet,
        unread: false,
        ...weighSheet(new Grid(reading.core, { delimiter: null, sheet: sheet.name }), reading.options),
      });
    } catch (error) {
      // A damaged sheet may be the one with the marks, so no other is taken in its place.
      if (!(error instanceof RankcardError) || /^(damaged-workbook|out-of-memory)$/.test(error.code)) throw error;
      const standing = error.code === "unknown-column" ? -1 : UNREAD;
      weighed.push({
        sheet,
        marks: 0,
        named: false,
        standing,
        unread: /^(long-cell|too-many-|large-)/.test(error.code),
      });
    }
  }
  return weighed;
}

/**
 * The visible sheets that hold marks, or that cannot be read. Where some name their students, the rest are summaries.
 * @param {Reading} reading
 * @param {"zip" | "xls"} container
 * @param {import("./source.js").Bytes} input
 */
export async function findSheets(reading, container, input) {
  const { sheets } = await openBook(reading, container, input);
  const weighed = await weigh(
    reading,
    sheets.filter(({ hidden }) => !hidden),
  );
  const anyNamed = weighed.some(({ marks, named }) => marks && named);
  const summaries = weighed.filter(({ marks, named }) => marks && anyNamed && !named);
  const wanted = weighed.filter((each) => (each.marks || each.standing === UNREAD) && !summaries.includes(each));
  return { sheets: wanted.map(({ sheet }) => sheet.name), leftOut: summaries.map(({ sheet }) => sheet.name) };
}

/**
 * The first visible sheet that names its students and holds a fair share of the marks.
 * @param {Reading} reading
 * @param {BookSheet[]} sheets
 */
async function chooseSheet(reading, sheets) {
  const { options, findings } = reading;
  if (options.sheet !== undefined) {
    const sheet = sheets.find(({ name }) => name === options.sheet) ?? sheets[Number(options.sheet) - 1];
    if (sheet) return sheet;
    throw new RankcardError("unknown-sheet", { text: String(options.sheet), names: sheets.map(({ name }) => name) });
  }
  if (sheets.length === 1) return sheets[0];
  const weighed = await weigh(
    reading,
    sheets.filter(({ hidden }) => !hidden),
  );
  if (!weighed.some(({ marks }) => marks))
    weighed.push(
      ...(await weigh(
        reading,
        sheets.filter(({ hidden }) => hidden),
      )),
    );
  const top = Math.max(...weighed.map(({ standing }) => standing));
  const peers = weighed.filter(({ standing }) => standing === top);
  const most = Math.max(...peers.map(({ marks }) => marks));
  const { sheet } = peers.find(({ marks }) => marks * 2 >= most) ?? peers[0];
  const others = weighed
    .filter((other) => (other.marks || other.unread) && other.sheet !== sheet)
    .map((other) => other.sheet.name);
  if (others.length)
    findings.notices.push(notice("other-sheets", { text: sheet.name, names: others }, sheet === peers[0].sheet));
  if (sheet.hidden) findings.notices.push(notice("hidden-sheet", { text: sheet.name }));
  return sheet;
}

/**
 * @param {Reading} reading
 * @param {"zip" | "xls"} container
 * @param {import("./source.js").Bytes} input
 * @returns {Promise<import("../model/sheet.js").Filled>}
 */
export async function readWorkbook(reading, container, input) {
  const { format, sheets } = await openBook(reading, container, input);
  if (!sheets.length) throw new RankcardError("empty");
  const sheet = await chooseSheet(reading, sheets);
  const origin = { format, delimiter: null, sheet: sheet.name, sheets: sheets.map(({ name }) => name) };
  reading.findings.origin = origin;
  await sheet.read();
  return { origin };
}
