/** What the page and the command need beyond the public API. It is not published, and may change in any release. */

export { exportTable, tableNotices } from "./export/table.js";
export { collect } from "./formats/source.js";
export { createRanking, refuseDoubts, savedTermsFor } from "./model/create-ranking.js";
export { applyPreset } from "./model/presets.js";
export { read } from "./model/rank-source.js";
export { isJudgeInput } from "./model/read.js";
export { fullMarksOf } from "./model/rules.js";
export {
  asNumber,
  checkOptions,
  DESCRIPTORS,
  EXPORT_OPTIONS,
  LOAD_OPTIONS,
  oneOf,
  RULE_OPTIONS,
} from "./options/index.js";
export * as lists from "./options/lists.js";
export { rowTest } from "./options/row-ranges.js";
export { badRule, bandsOf } from "./options/scoring.js";
export { counted, describe, REASONS } from "./text/en/messages.js";
export { gatherIgnored, ofPart, RankcardError } from "./text/errors.js";
export { causesIn, explain } from "./text/explanations.js";
export { isFinding } from "./text/findings.js";
export { headersFor, statisticsHeaders, statisticsRows } from "./text/headers.js";
export { loadLanguage } from "./text/languages.js";
export { advisedText, excerpt, printable, printableLines, signed } from "./text/wording.js";
