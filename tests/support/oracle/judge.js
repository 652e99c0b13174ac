/** Judge problems, straight from their statements. */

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
