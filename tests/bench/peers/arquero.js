/** The three workloads in Arquero, again with ranks from grouped counts. */
import * as aq from "arquero";
import { SUBJECTS } from "../workloads.js";

/** A map from each mark to its rank. */
function ranksOf(table, column) {
  let above = 0;
  const ranks = new Map();
  for (const row of table.groupby(column).count().orderby(aq.desc(column))) {
    ranks.set(row[column], above + 1);
    above += row.count;
  }
  return ranks;
}

/** The mark at a place from the top. */
const markAt = (ranks, place) => [...ranks].findLast(([, rank]) => rank <= place)[0];
const parsers = (columns) => Object.fromEntries(columns.map((column) => [column, Number]));

function judge(kind, text) {
  const marks = kind === "best-rank" ? ["c", "m", "e"] : ["m1", "m2", "m3", "m4", "m5"];
  const count = Number.parseInt(text, 10);
  let split = 0;
  for (let line = 0; line <= count; line++) split = text.indexOf("\n", split) + 1;
  const options = { delimiter: " ", header: false, autoType: false };
  let students = aq.fromCSV(text.slice(text.indexOf("\n") + 1, split), {
    ...options,
    names: ["id", ...marks],
    parse: parsers(marks),
  });
  let line;
  if (kind === "best-rank") {
    students = students.derive({ a: (d) => d.c + d.m + d.e });
    const [a, c, m, e] = ["a", ...marks].map((column) => ranksOf(students, column));
    line = (d) => {
      const best = Math.min(a.get(d.a) * 4, c.get(d.c) * 4 + 1, m.get(d.m) * 4 + 2, e.get(d.e) * 4 + 3);
      return `${best >> 2} ${"ACME"[best & 3]}`;
    };
  } else {
    const medians = marks.map((column) => markAt(ranksOf(students, column), (count + 1) >> 1));
    line = (d) =>
      marks
        .map((column, at) => (medians[at] - d[column]) * 8 + at)
        .sort((x, y) => x - y)
        .map((key) => (key < 8 ? (key & 7) + 1 : -(key & 7) - 1))
        .join(" ");
  }
  const queries = aq.fromCSV(text.slice(split), { ...options, names: ["id"] });
  const lines = queries.lookup(students.derive({ line: aq.escape(line) }), "id", "line").array("line");
  return `${lines.map((found) => found ?? (kind === "best-rank" ? "N/A" : "Not Found")).join("\n")}\n`;
}

function sheet(text) {
  const marks = aq
    .fromCSV(text, { autoType: false, parse: parsers(SUBJECTS) })
    .derive({ Total: `d => op.round((${SUBJECTS.map((subject) => `d.${subject}`).join(" + ")}) * 10) / 10` });
  const columns = ["Total", ...SUBJECTS];
  const ranks = columns.map((column) => ranksOf(marks, column));
  const count = marks.numRows();
  const twiceMedians = ranks
    .slice(1)
    .map((map) => Math.round((markAt(map, (count + 1) >> 1) + markAt(map, (count >> 1) + 1)) * 10));
  const names = (keys, strong) =>
    keys
      .filter((key) => key < 8 === strong)
      .map((key) => SUBJECTS[key & 7])
      .join("; ");
  const table = marks
    .derive({
      ...Object.fromEntries(
        columns.map((column, at) => [`${at ? column : "Overall"} rank`, aq.escape((d) => ranks[at].get(d[column]))]),
      ),
      Overall: (d) => aq.op.round((d.Total / 6) * 1e4) / 1e4,
      best: aq.escape((d) => Math.min(...columns.map((column, at) => ranks[at].get(d[column]) * 8 + at))),
      keys: aq.escape((d) =>
        SUBJECTS.map((subject, at) => (twiceMedians[at] - Math.round(d[subject] * 20)) * 8 + at).sort((x, y) => x - y),
      ),
    })
    .derive({
      "Best rank": (d) => d.best >> 3,
      "Best subject": aq.escape((d) => SUBJECTS[(d.best & 7) - 1] ?? "Overall"),
      Strengths: aq.escape((d) => names(d.keys, true)),
      Weaknesses: aq.escape((d) => names(d.keys, false)),
    });
  const last = ["Total", "Overall", "Overall rank", "Best rank", "Best subject", "Strengths", "Weaknesses"];
  return table.select("ID", ...SUBJECTS.flatMap((subject) => [subject, `${subject} rank`]), ...last).toCSV();
}

export function run({ kind, bytes }) {
  const text = new TextDecoder().decode(bytes);
  return kind === "sheet" ? sheet(text) : judge(kind, text);
}
