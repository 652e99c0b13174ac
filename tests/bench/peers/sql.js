/** The three workloads in DuckDB's SQL. Ranks come from grouped counts, which is faster than rank(). */
import { SUBJECTS } from "../workloads.js";

const each = (items, write, separator = ", ") => items.map(write).join(separator);

const rankTable = (table, column) => `${column}_ranks AS (
  SELECT ${column} AS mark, (sum(count(*)) OVER (ORDER BY ${column} DESC) - count(*) + 1)::INTEGER AS rank
  FROM ${table} GROUP BY ${column})`;

const readJudge = (input, marks) => `CREATE OR REPLACE TEMP TABLE lines AS FROM read_csv('${input}',
  delim = ' ', header = false, skip = 1, quote = '', escape = '', auto_detect = false, null_padding = true,
  columns = { id: 'VARCHAR', ${each(marks, (mark) => `${mark}: 'SMALLINT'`)} })`;

const copyLines = (query, output) => `COPY (${query}) TO '${output}' (HEADER false, QUOTE '', USE_TMP_FILE false)`;

/** Sorts the columns k0, k1, … by a network of least and greatest, which beats list_sort on so few. */
function sorted(source, layers) {
  return layers.reduce((inner, pairs) => {
    const swaps = each(pairs, ([a, b]) => `least(k${a}, k${b}) AS k${a}, greatest(k${a}, k${b}) AS k${b}`);
    return `SELECT * REPLACE (${swaps}) FROM (${inner})`;
  }, source);
}
const network = (text) => text.split("|").map((layer) => layer.trim().split(" "));
const NETWORK_5 = network("03 14 | 02 13 | 01 24 | 12 34 | 23");
const NETWORK_6 = network("05 13 24 | 12 34 | 03 25 | 01 23 45 | 12 34");

function bestRank(input, output) {
  const columns = ["a", "c", "m", "e"];
  const query = `WITH students AS (SELECT *, c + m + e AS a FROM lines WHERE c IS NOT NULL),
    ${each(columns, (column) => rankTable("students", column))},
    bests AS (SELECT id, least(${each(columns, (column, at) => `${column}_ranks.rank * 4 + ${at}`)}) AS best FROM students
      ${each(columns, (column) => `JOIN ${column}_ranks ON ${column}_ranks.mark = ${column}`, " ")})
    SELECT coalesce((best >> 2) || [' A', ' C', ' M', ' E'][(best & 3) + 1], 'N/A')
    FROM (SELECT id, rowid AS line FROM lines WHERE c IS NULL) LEFT JOIN bests USING (id) ORDER BY line`;
  return [readJudge(input, ["c", "m", "e"]), copyLines(query, output)];
}

function feedback(input, output) {
  const marks = ["m0", "m1", "m2", "m3", "m4"];
  const keys = `SELECT id, ${each(marks, (mark, at) => `(median_${mark} - ${mark}) * 8 + ${at} AS k${at}`)} FROM students, medians`;
  const median = (mark) =>
    `(SELECT min(mark) FROM ${mark}_ranks WHERE rank <= (SELECT (count(*) + 1) // 2 FROM students)) AS median_${mark}`;
  const item = (_, at) => `CASE WHEN k${at} < 8 THEN (k${at} & 7) + 1 ELSE -(k${at} & 7) - 1 END`;
  const query = `WITH students AS NOT MATERIALIZED (FROM lines WHERE m0 IS NOT NULL), ${each(marks, (mark) => rankTable("students", mark))},
    medians AS (SELECT ${each(marks, median)}), ordered AS (${sorted(keys, NETWORK_5)})
    SELECT CASE WHEN k0 IS NULL THEN 'Not Found' ELSE concat_ws(' ', ${each(marks, item)}) END
    FROM (SELECT id, rowid AS line FROM lines WHERE m0 IS NULL) LEFT JOIN ordered USING (id) ORDER BY line`;
  return [readJudge(input, marks), copyLines(query, output)];
}

function sheet(input, output) {
  const columns = ["Total", ...SUBJECTS];
  const names = `[${each(SUBJECTS, (subject) => `'${subject}'`)}]`;
  // A list indexed by the mark keeps the rows in order, where joins would need a sort afterwards.
  const lookup = (column) => `SET VARIABLE ${column}_ranks = (WITH ${rankTable("marks", column)}
    SELECT list(rank ORDER BY range) FROM range(10000) LEFT JOIN ${column}_ranks ON (mark * 10)::INTEGER = range)`;
  const median = (subject) =>
    `SET VARIABLE ${subject}_median = (SELECT (median(${subject}::DOUBLE) * 20)::INTEGER FROM marks)`;
  const ranked = `SELECT *, ${each(columns, (column) => `getvariable('${column}_ranks')[(${column} * 10)::INTEGER + 1] AS "${column} rank"`)},
    ${each(SUBJECTS, (subject, at) => `(getvariable('${subject}_median') - (${subject} * 20)::INTEGER) * 8 + ${at} AS k${at}`)},
    least(${each(columns, (column, at) => `"${column} rank" * 8 + ${at}`)}) AS best FROM marks`;
  const list = (test) =>
    `concat_ws('; ', ${each(SUBJECTS, (_, at) => `CASE WHEN k${at} ${test} THEN ${names}[(k${at} & 7) + 1] END`)})`;
  return [
    `CREATE OR REPLACE TEMP TABLE marks AS SELECT *, ${SUBJECTS.join(" + ")} AS Total FROM read_csv('${input}', header = true,
      auto_detect = false, columns = { ID: 'VARCHAR', ${each(SUBJECTS, (subject) => `${subject}: 'DECIMAL(9, 1)'`)} })`,
    ...columns.map(lookup),
    ...SUBJECTS.map(median),
    `COPY (SELECT ID, ${each(SUBJECTS, (subject) => `${subject}, "${subject} rank"`)}, Total,
      (Total / 6)::DECIMAL(9, 4) AS Overall, "Total rank" AS "Overall rank", best >> 3 AS "Best rank",
      [${each(["Overall", ...SUBJECTS], (name) => `'${name}'`)}][(best & 7) + 1] AS "Best subject", ${list("< 8")} AS Strengths, ${list(">= 8")} AS Weaknesses
      FROM (${sorted(ranked, NETWORK_6)})) TO '${output}' (HEADER true, USE_TMP_FILE false)`,
  ];
}

export const statements = (kind, input, output) => ({ "best-rank": bestRank, feedback, sheet })[kind](input, output);

export const NO_DOWNLOADS = { autoinstall_known_extensions: "false", autoload_known_extensions: "false" };
