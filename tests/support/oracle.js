/** The rules, written naively in exact fractions. It shares no code with the product. */

const fraction = (top, bottom = 1n) => ({ top, bottom });
const plus = (a, b) => fraction(a.top * b.bottom + b.top * a.bottom, a.bottom * b.bottom);
const minus = (a, b) => plus(a, fraction(-b.top, b.bottom));
const times = (a, b) => fraction(a.top * b.top, a.bottom * b.bottom);
const over = (a, b) => fraction(a.top * b.bottom, a.bottom * b.top);
const compare = (a, b) => Math.sign(Number(minus(a, b).top));
const floor = ({ top, bottom }) => (top - (((top % bottom) + bottom) % bottom)) / bottom;
const ZERO = fraction(0n);
const HALF = fraction(1n, 2n);

function parse(text) {
  const [whole, part = ""] = String(text).split(".");
  return fraction(BigInt(whole + part), 10n ** BigInt(part.length));
}

/** Half away from zero. */
function toNumber(value, places) {
  if (value === null) return null;
  const scaled = times(value, fraction((value.top < 0n ? -1n : 1n) * 10n ** BigInt(places)));
  const digits = floor(plus(scaled, HALF));
  return Number(`${value.top < 0n && digits ? "-" : ""}${digits}e-${places}`);
}

const present = (values) => values.filter((value) => value !== null);
const descending = (values) => present(values).sort((a, b) => compare(b, a));

function rankAmong(value, values, ties) {
  if (value === null) return null;
  const higher = present(values).filter((other) => compare(other, value) > 0);
  return (
    1 +
    higher.filter((other, at) => ties !== "dense" || higher.findIndex((same) => !compare(same, other)) === at).length
  );
}

function medianOf(values, rule) {
  const sorted = descending(values);
  if (!sorted.length) return null;
  const upper = sorted[Math.ceil(sorted.length / 2) - 1];
  return rule === "upper" ? upper : times(plus(upper, sorted[Math.floor(sorted.length / 2)]), HALF);
}

function overallOf(marks, { weights, absent = "unranked", average = "exact" }) {
  const papers = marks.map((mark, s) => ({ mark, weight: parse(weights?.[s] ?? 1) }));
  const sat = papers.filter(({ mark }) => mark !== null);
  if (!sat.length || (absent === "unranked" && sat.length < papers.length)) return { mean: null, total: null };
  const total = sat.map(({ mark, weight }) => times(mark, weight)).reduce(plus);
  const mean = over(total, (absent === "skip" ? sat : papers).map(({ weight }) => weight).reduce(plus));
  return { total, mean: average === "exact" ? mean : fraction(floor(average === "round" ? plus(mean, HALF) : mean)) };
}

/** Each student's values: the overall, then the subjects. */
function valuesOf({ students }, rules) {
  return students.map((student) => {
    const marks = student.marks.map((mark) => (mark === null ? null : parse(mark)));
    const { mean, total } = overallOf(marks, rules);
    return { ...student, total, values: [mean, ...marks] };
  });
}

/** `cohort` is { subjects: names, students: [{ id, name, group, marks }] }, with marks as text or null. */
export function cardsOf(cohort, rules = {}) {
  const students = valuesOf(cohort, rules);
  const inGroup = rules.scope === "group";
  return students.map(({ id, name, group, total, values }) => {
    const classmates = students.filter((other) => other.group === group);
    const columns = values.map((value, column) => {
      const [all, near] = [students, classmates].map((some) => some.map((other) => other.values[column]));
      const median = medianOf(inGroup ? near : all, rules.median);
      const standing = {
        mark: toNumber(value, 4),
        rank: rankAmong(value, all, rules.ties),
        of: present(all).length,
        groupRank: group === undefined ? null : rankAmong(value, near, rules.ties),
        groupOf: group === undefined ? null : present(near).length,
      };
      return { subject: cohort.subjects[column - 1] ?? null, standing, median, margin: value && minus(value, median) };
    });
    const [overall, ...subjects] = columns;
    const ranks = columns.map(({ subject, standing }) => ({
      rank: inGroup ? standing.groupRank : standing.rank,
      subject,
    }));
    const scaled = rules.fullMarks?.every((marks) => marks !== null);
    const ordered = subjects
      .map((subject, s) => ({
        ...subject,
        size: subject.margin && (scaled ? over(subject.margin, parse(rules.fullMarks[s])) : subject.margin),
      }))
      .filter(({ size }) => size !== null)
      .sort((a, b) => compare(b.size, a.size));
    return {
      id,
      name: name || null,
      group: group || null,
      overall: { ...overall.standing, total: toNumber(total, 4) },
      subjects: subjects.map(({ subject, standing, median, margin }) => ({
        name: subject,
        ...standing,
        median: toNumber(median, 5),
        margin: toNumber(margin, 5),
      })),
      best: ranks.filter(({ rank }) => rank !== null).sort((a, b) => a.rank - b.rank)[0] ?? null,
      strengths: ordered.filter(({ size }) => compare(size, ZERO) >= 0).map(({ subject }) => subject),
      weaknesses: ordered.filter(({ size }) => compare(size, ZERO) < 0).map(({ subject }) => subject),
    };
  });
}

/** The exported table's rows, with null for an empty cell. */
export function tableOf(cards) {
  const group = (cell) => (cards[0].overall.groupOf === null ? [] : [cell]);
  const standing = ({ mark, rank, groupRank }) => [mark, rank, ...group(groupRank)];
  return cards.map((card) => [
    ...[card.id, card.name, ...group(card.group)],
    ...card.subjects.flatMap(standing),
    ...[card.overall.total, ...standing(card.overall)],
    ...[card.best?.rank ?? null, card.best && (card.best.subject ?? "Overall")],
    ...[card.strengths.join("; ") || null, card.weaknesses.join("; ") || null],
  ]);
}

/** For the overall and then each subject. */
export function statisticsOf(cohort, rules, group) {
  const students = valuesOf(cohort, rules).filter((student) => group === undefined || student.group === group);
  return students[0].values.map((_, column) => {
    const sorted = descending(students.map(({ values }) => values[column])).reverse();
    const count = sorted.length;
    const quartile = (quarter) => {
      if (!count) return null;
      const [below, part] = [Math.floor(((count - 1) * quarter) / 4), ((count - 1) * quarter) % 4];
      return plus(sorted[below], times(minus(sorted[below + 1] ?? ZERO, sorted[below]), fraction(BigInt(part), 4n)));
    };
    const mean = count ? over(sorted.reduce(plus), fraction(BigInt(count))) : null;
    const squares = sorted.map((value) => toNumber(minus(value, mean), 12) ** 2);
    const [lowest, lowerQuartile, upperQuartile, highest] = [0, 1, 3, 4].map((quarter) =>
      toNumber(quartile(quarter), 9),
    );
    return {
      ...{ count, absent: students.length - count, lowest, lowerQuartile, upperQuartile, highest },
      median: toNumber(medianOf(sorted, rules.median), 9),
      mean: toNumber(mean, 9),
      standardDeviation: count > 1 ? Math.sqrt(squares.reduce((a, b) => a + b) / (count - 1)) : null,
    };
  });
}

/** The output for clean judge input. Marks are small integers here, so numbers are exact. */
export function judgeOutput(input, average = "exact") {
  const lines = input.trim().split("\n");
  const count = Number(lines[0].split(" ")[0]);
  const rows = lines.slice(1, count + 1).map((line) => line.split(" "));
  const isBestRank = rows[0].length === 4;
  const overall = { exact: (sum) => sum, round: (sum) => Math.round(sum / 3), floor: (sum) => Math.floor(sum / 3) }[
    average
  ];
  const students = new Map(
    rows.map(([id, ...fields]) => {
      const marks = fields.map(Number);
      return [id, isBestRank ? [overall(marks[0] + marks[1] + marks[2]), ...marks] : marks];
    }),
  );
  const sorted = students
    .get(rows[0][0])
    .map((_, column) => [...students.values()].map((marks) => marks[column]).sort((a, b) => b - a));
  const places = sorted.map((column) => new Map([...new Set(column)].map((mark) => [mark, column.indexOf(mark) + 1])));
  const answer = (marks) => {
    if (!marks) return isBestRank ? "N/A" : "Not Found";
    if (isBestRank) {
      const ranks = marks.map((mark, column) => places[column].get(mark));
      return `${Math.min(...ranks)} ${"ACME"[ranks.indexOf(Math.min(...ranks))]}`;
    }
    const margins = marks
      .map((mark, s) => [mark - sorted[s][Math.ceil(count / 2) - 1], s + 1])
      .sort((a, b) => b[0] - a[0]);
    return margins.map(([margin, number]) => (margin < 0 ? -number : number)).join(" ");
  };
  return lines
    .slice(count + 1)
    .map((id) => `${answer(students.get(id))}\n`)
    .join("");
}
