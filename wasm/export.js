/** The table of every card, streamed from the core as CSV, JSON or a workbook. */
import { RankcardError } from "./errors.js";
import { HEADERS, tableHeader } from "./headers.js";
import { Work } from "./work.js";

const CHUNK = 256 * 1024;
const encoder = new TextEncoder();

/**
 * @param {import("./ranking.js").Ranking} ranking
 * @param {import("./index.js").ExportOptions} options
 * @returns {AsyncGenerator<Uint8Array<ArrayBuffer>>}
 */
export async function* exportTable(ranking, { format = "csv", ranks = true, bom = true, language = "en", ...options }) {
  const work = new Work(options);
  const words = HEADERS[language];
  const { rules, size, core } = ranking;
  const unchanged = () => {
    if (ranking.rules !== rules) throw new RankcardError("rules-changed");
  };

  /** @param {"csv" | "cards" | "xml"} form */
  async function* students(form) {
    for (let done = 0; done < size; ) {
      unchanged();
      if (done && form === "cards") yield encoder.encode(",\n");
      done += ranking.write(form, done, size, { maxBytes: CHUNK, ranks, overallName: words.overall });
      yield core.bytes();
      await work.report("writing", done, size);
    }
  }

  const header = tableHeader(ranking, words, ranks);
  if (format === "xlsx") {
    const { writeWorkbook } = await import("./xlsx.js");
    yield* writeWorkbook(ranking, words, header, students("xml"));
  } else if (format === "json") {
    yield encoder.encode("[\n");
    yield* students("cards");
    yield encoder.encode("\n]\n");
  } else {
    yield encoder.encode((bom ? "\ufeff" : "") + ranking.textRow("csv", header));
    yield* students("csv");
  }
  unchanged();
}
