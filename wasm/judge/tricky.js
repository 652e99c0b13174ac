/** Small valid inputs on which every logic mistake in mistakes.js that valid input can expose, shows. */

/** @param {string[]} rows @param {string} unknown */
function everyoneQueried(rows, unknown) {
  const queries = [...rows.map((row) => row.split(" ")[0]), unknown];
  return `${[`${rows.length} ${queries.length}`, ...rows, ...queries].join("\n")}\n`;
}

export const TRICKY = {
  "best-rank": everyoneQueried(
    [
      "310101 81 84 83",
      "310102 83 84 80",
      "000103 81 81 83",
      "310104 83 84 82",
      "010105 80 84 80",
      "310106 80 82 81",
      "310107 81 83 80",
      "310108 83 81 80",
      "310109 82 83 80",
      "310110 80 81 80",
      "310111 81 84 81",
      "310112 83 84 80",
    ],
    "999999",
  ),
  feedback: everyoneQueried(
    [
      "20260001 74 62 76 74 60",
      "20260002 68 76 66 62 64",
      "0042 76 64 68 62 76",
      "42 62 60 74 66 64",
      "20260005 64 72 70 76 76",
      "20260006 64 64 74 76 66",
      "20260007 60 64 76 68 74",
      "20260008 74 76 72 72 62",
    ],
    "020260001",
  ),
};
