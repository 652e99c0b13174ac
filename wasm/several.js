/** The part of internal.js that is loaded on demand. */
export { exportReport } from "./export/report.js";
export { combineParts, combineRead } from "./model/combine.js";
export { readPart } from "./model/parts.js";
export { follow, followParts } from "./model/progress.js";
