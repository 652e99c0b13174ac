/** What the page and the command need beyond the public API. It is not published, and may change in any release. */
export { asNumber, checkOptions, EXPORT_OPTIONS, LOAD_OPTIONS, oneOf, RULE_OPTIONS } from "./calls/options.js";
export { rowTest } from "./calls/row-ranges.js";
export { cellOf, headerOf } from "./export/columns.js";
export { exportTable } from "./export/table.js";
export { collect } from "./formats/source.js";
export { check, otherAverages } from "./judge/check.js";
export { TRICKY } from "./judge/tricky.js";
export { read } from "./model/read.js";
export { fullMarksOf } from "./model/rules.js";
export { gatherIgnored, notice, RankcardError } from "./text/errors.js";
export { EXPLANATIONS, explain, fourRanks, signed } from "./text/explanations.js";
export { FIGURES, HEADERS, statisticsRows } from "./text/headers.js";
export { counted, describe, excerpt, printable, REASONS } from "./text/messages.js";
export { textOfRow } from "./text/rows.js";
