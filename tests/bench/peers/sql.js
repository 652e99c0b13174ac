/** The workloads in DuckDB's SQL. Ranks come from grouped counts, which is faster than rank(). */
import { PROVINCE_RULES, PROVINCE_SUBJECTS, SUBJECTS } from "../workloads.js";

const each = (items, write, separator = ", ") => items.map(write).join(separator);

const rankTable = (table, column) => `${column}_ranks AS (
  SELECT ${column} AS mark, (sum(count(*)) OVER (ORDER BY ${column} DESC) - count(*) + 1)::INTEGER AS rank
  FROM ${table} GROUP BY ${column})`;

const readJudge = (input, idType, marks) => `CREATE OR REPLACE TEMP TABLE lines AS FROM read_csv('${input}',
  delim = ' ', header = false, skip = 1, quote = '', escape = '', auto_detect = false, null_padding = true,
  columns = { id: '${idType}', ${each(marks, (mark) => `${mark}: 'SMALLINT'`)} })`;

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
const NETWORK_9 = network("03 17 25 48 | 07 24 38 56 | 02 13 45 78 | 14 36 57 | 01 24 35 68 | 23 45 67 | 12 34 56");

function bestRank(input, output) {
  const columns = ["a", "c", "m", "e"];
  const query = `WITH students AS (SELECT *, c + m + e AS a FROM lines WHERE c IS NOT NULL),
    ${each(columns, (column) => rankTable("students", column))},
    bests AS (SELECT id, least(${each(columns, (column, at) => `${column}_ranks.rank * 4 + ${at}`)}) AS best FROM students
      ${each(columns, (column) => `JOIN ${column}_ranks ON ${column}_ranks.mark = ${column}`, " ")})
    SELECT coalesce((best >> 2) || [' A', ' C', ' M', ' E'][(best & 3) + 1], 'N/A')
    FROM (SELECT id, rowid AS line FROM lines WHERE c IS NULL) LEFT JOIN bests USING (id) ORDER BY line`;
  return [readJudge(input, "INTEGER", ["c", "m", "e"]), copyLines(query, output)];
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
  return [readJudge(input, "VARCHAR", marks), copyLines(query, output)];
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

const BANDS = [
  [15, 86, 100],
  [50, 71, 85],
  [85, 56, 70],
  [98, 41, 55],
  [100, 30, 40],
];
/** Of a subject that is not taken: it sorts after every margin. */
const NO_KEY = 2 ** 30;

/** Sets a list that a whole mark indexes, from a query of `mark` and `value`. */
const setLookup = (name, query) =>
  `SET VARIABLE ${name} = (SELECT list(value ORDER BY range) FROM range(751) LEFT JOIN (${query}) ON mark = range)`;
const lookUp = (name, mark) => `getvariable('${name}')[${mark} + 1]`;
const counts = (column, where = "true") => `SELECT ${column} AS mark, count(*) AS students,
  sum(students) OVER (ORDER BY mark DESC) - students AS above, sum(students) OVER () AS sat
  FROM marks WHERE mark IS NOT NULL AND ${where} GROUP BY mark`;
const ranksOf = (table) => `SELECT mark, (above + 1)::INTEGER AS value FROM ${table}`;
const markAt = (table, place) => `(SELECT min(mark) FROM ${table} WHERE above < ${place})`;

const scaling = (subject) => `WITH bands(share, low, high) AS (VALUES ${each(BANDS, (band) => `(${band})`)}),
  banded AS (SELECT mark, (SELECT min(share) FROM bands WHERE share * sat > above * 100) AS share FROM (${counts(subject, "mark > 0")})),
  spans AS (SELECT *, min(mark) OVER band AS y1, max(mark) OVER band - y1 AS width FROM banded WINDOW band AS (PARTITION BY share))
  SELECT mark, if(width = 0, high, low + (2 * (mark - y1) * (high - low) + width) // (2 * width))::SMALLINT AS value
  FROM spans JOIN bands USING (share) UNION ALL SELECT 0, 0::SMALLINT`;

/** All but the last statement work on counts of each mark, which are few. */
function province(input, output) {
  const { fullMarks, electives, scale, trackSubjects, grades, cutoffs } = PROVINCE_RULES;
  const subjects = PROVINCE_SUBJECTS;
  const columns = ["Total", ...subjects];
  const isScaled = (subject) => scale.subjects.includes(subject);
  const grade = (column, outOf) =>
    `CASE ${each(grades, ({ name, percent }) => `WHEN ${column} >= ${Math.ceil((percent * outOf) / 100)} THEN '${name}'`, " ")} END AS "${column} grade"`;
  const byTrack = (write) =>
    `CASE Track ${each(trackSubjects, (track) => `WHEN '${track}' THEN ${write(track)}`, " ")} END`;
  const margin = (name) => `Total - ${byTrack((track) => `getvariable('${track}_${name}')`)} AS "${name} margin"`;
  // A margin as a share of full marks, in six-hundredths, and then the subject's place for ties.
  const key = (subject, at) =>
    `coalesce((getvariable('${subject}_median') - ${subject} * 2) * ${(16 * 300) / fullMarks[at]} + ${at}, ${NO_KEY}) AS k${at}`;
  const ranked = `SELECT *, ${each(columns, (column) => `${lookUp(`${column}_ranks`, column)} AS "${column} rank"`)},
    ${each(subjects, key)}, least(${each(columns, (column, at) => `"${column} rank" * 16 + ${at}`)}) AS best FROM marks`;
  // Nobody takes more than six subjects.
  const list = (test) =>
    `concat_ws('; ', ${each([0, 1, 2, 3, 4, 5], (at) => `CASE WHEN k${at} ${test} THEN [${each(subjects, (name) => `'${name}'`)}][(k${at} & 15) + 1] END`)})`;
  const figures = (subject, at) =>
    `${isScaled(subject) ? `"${subject} raw", ` : ""}${subject}, ${grade(subject, fullMarks[at])}, "${subject} rank"`;
  return [
    `CREATE OR REPLACE TEMP TABLE raw AS FROM read_csv('${input}', header = true, auto_detect = false,
      columns = { ID: 'VARCHAR', ${each(subjects, (subject) => `${subject}: 'SMALLINT'`)} })`,
    "CREATE OR REPLACE TEMP VIEW marks AS FROM raw",
    ...scale.subjects.map((subject) => setLookup(`${subject}_scaled`, scaling(subject))),
    `CREATE OR REPLACE TEMP VIEW marks AS SELECT *,
      ${each(subjects, (subject) => (electives.includes(subject) ? `coalesce(${subject}, 0)` : subject), " + ")} AS Total,
      CASE ${each(trackSubjects, (track) => `WHEN ${track} IS NOT NULL THEN '${track}'`, " ")} END AS Track
      FROM (SELECT * REPLACE (${each(scale.subjects, (subject) => `${lookUp(`${subject}_scaled`, subject)} AS ${subject}`)}),
        ${each(scale.subjects, (subject) => `${subject} AS "${subject} raw"`)} FROM raw)`,
    ...subjects.flatMap((subject) => [
      `CREATE OR REPLACE TEMP TABLE counts AS ${counts(subject)}`,
      setLookup(`${subject}_ranks`, ranksOf("counts")),
      `SET VARIABLE ${subject}_median = (${markAt("counts", "(sat + 1) // 2")} + ${markAt("counts", "sat // 2 + 1")})::INTEGER`,
    ]),
    `CREATE OR REPLACE TEMP TABLE totals AS SELECT Track, Total AS mark, count(*) AS students,
      sum(students) OVER (PARTITION BY Track ORDER BY mark DESC) - students AS above FROM marks WHERE mark IS NOT NULL GROUP BY Track, mark`,
    setLookup(
      "Total_ranks",
      ranksOf(
        "(SELECT mark, sum(sum(students)) OVER (ORDER BY mark DESC) - sum(students) AS above FROM totals GROUP BY mark)",
      ),
    ),
    ...trackSubjects.map((track) => setLookup(`${track}_track_ranks`, ranksOf(`totals WHERE Track = '${track}'`))),
    ...cutoffs.map(
      ({ name, track, mark, top }) =>
        `SET VARIABLE ${track}_${name} = ${mark ?? markAt(`(FROM totals WHERE Track = '${track}')`, top)}`,
    ),
    `COPY (SELECT ID, Track, ${each(subjects, figures)}, Total, ${grade("Total", 750)}, "Total rank",
      ${byTrack((track) => lookUp(`${track}_track_ranks`, "Total"))} AS "Track rank",
      ${each([...new Set(cutoffs.map(({ name }) => name))], margin)}, best >> 4 AS "Best rank",
      [${each(columns, (name) => `'${name}'`)}][(best & 15) + 1] AS "Best subject",
      ${list("< 16")} AS Strengths, ${list(`BETWEEN 16 AND ${NO_KEY - 1}`)} AS Weaknesses
      FROM (${sorted(ranked, NETWORK_9)})) TO '${output}' (HEADER true, USE_TMP_FILE false)`,
  ];
}

export const statements = (kind, input, output) =>
  ({ "best-rank": bestRank, feedback, sheet, province })[kind](input, output);

export const NO_DOWNLOADS = { autoinstall_known_extensions: "false", autoload_known_extensions: "false" };
