/** Both problems as most people solve them: split, Map and sort. */

const descending = (a, b) => b - a;

function bestRank(rows) {
  for (const marks of rows) marks.unshift(marks[0] + marks[1] + marks[2]);
  const ranks = [0, 1, 2, 3].map((column) => {
    const rankOf = new Map();
    const sorted = rows.map((marks) => marks[column]).sort(descending);
    for (let at = 0; at < sorted.length; at++) if (!rankOf.has(sorted[at])) rankOf.set(sorted[at], at + 1);
    return rankOf;
  });
  return (marks) => {
    if (!marks) return "N/A";
    const four = marks.map((mark, column) => ranks[column].get(mark));
    const best = Math.min(...four);
    return `${best} ${"ACME"[four.indexOf(best)]}`;
  };
}

function feedback(rows) {
  const medians = [0, 1, 2, 3, 4].map(
    (column) => rows.map((marks) => marks[column]).sort(descending)[(rows.length - 1) >> 1],
  );
  return (marks) => {
    if (!marks) return "Not Found";
    const margins = marks.map((mark, column) => ({ number: column + 1, margin: mark - medians[column] }));
    margins.sort((a, b) => b.margin - a.margin);
    return margins.map(({ number, margin }) => (margin < 0 ? -number : number)).join(" ");
  };
}

export function run({ kind, bytes }) {
  const lines = new TextDecoder().decode(bytes).split("\n");
  const [n, m] = lines[0].split(" ").map(Number);
  const students = new Map();
  for (let line = 1; line <= n; line++) {
    const fields = lines[line].split(" ");
    students.set(fields[0], fields.slice(1).map(Number));
  }
  const answer = (kind === "best-rank" ? bestRank : feedback)([...students.values()]);
  return `${lines
    .slice(n + 1, n + 1 + m)
    .map((id) => answer(students.get(id)))
    .join("\n")}\n`;
}
