/** The words of the receipt in English. */
import { inQuotes as q } from "../wording.js";
import { counted } from "./messages.js";

/** @import { Proof, Receipt } from "../../model/receipt.js" */

const OVERALLS = { total: "Total of", mean: "Average of", percent: "Percent of full marks in" };

/** @type {Record<Proof["kind"], (proof: Proof) => string>} */
const PROOFS = {
  totals: ({ found = 0, expected }) =>
    found === expected
      ? "The sheet's totals agree"
      : `The sheet's totals agree for ${found.toLocaleString("en")} of ${counted(expected, "student")}`,
  order: ({ header, reason }) =>
    `The sheet's ${q(header)} gives ${reason ? "nearly, but not quite, " : ""}the same order`,
  weights: ({ header }) => `These are the weights of the sheet's ${q(header)}`,
  disagrees: ({ names = [] }) => `The sheet's ${q(names[0])} gives another order`,
  none: () => "Not confirmed by any total or rank in the sheet",
};

export const RECEIPT = {
  /** @param {Receipt} receipt */
  who: ({ students, groups }) =>
    counted(students, "student") + (groups ? ` in ${counted(groups, "class", "classes")}` : ""),
  /** @param {number} terms */
  year: (terms) => `Year's result of ${counted(terms, "exam")}`,
  /** @param {number} count */
  unranked: (count) => `${count.toLocaleString("en")} with no overall`,
  /**
   * What stands before the subjects, and between each two.
   * @param {Receipt} receipt
   */
  formula({ overall, countBest }) {
    if (countBest) return { lead: `${OVERALLS[overall]} the best ${countBest} of `, between: ", " };
    return overall === "total"
      ? { lead: "Total = ", between: " + " }
      : { lead: `${OVERALLS[overall]} `, between: ", " };
  },
  electives: "those taken of ",
  /** @param {number} count */
  moreSubjects: (count) => `${count} more`,
  /** @param {Proof} proof */
  proof: (proof) => PROOFS[proof.kind](proof) + (proof.isBeforeEdits ? " (checked before the edits)" : ""),
  ends: ["Highest ", "Lowest "],
  leftOut: "Left out: ",
  /** @param {Receipt["leftOut"]["rows"]} rows */
  rows: ({ count, labels }) => counted(count, "row") + (labels.length ? ` (${labels.join(", ")})` : ""),
  /** @type {Record<"courses" | "sheets" | "files", (names: string, count: number) => string>} */
  unread: {
    courses: (names, count) => `${count > 1 ? "courses" : "course"} ${names}`,
    sheets: (names, count) => `${count > 1 ? "sheets" : "sheet"} ${names}`,
    files: (names, count) => `${count > 1 ? "files" : "file"} ${names}`,
  },
  comma: ", ",
};
