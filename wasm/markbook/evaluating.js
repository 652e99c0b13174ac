/** The part of index.js that ranking some files needs. The command loads the rest only for the work that needs it. */

export { rankingFrom } from "./calls.js";
export { Cache } from "./evaluation/cache.js";
export { evaluate } from "./evaluation/evaluate.js";
export { headingsOf } from "./labels.js";
export { createMarkbook, markFile } from "./markbook.js";
