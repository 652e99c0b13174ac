/** The module, in Node. Bundlers get dist/module.js instead, which web/tools/build.js writes. */
import { readFile } from "node:fs/promises";

/** @returns {Promise<Uint8Array<ArrayBuffer>>} */
export const moduleBytes = () => readFile(new URL("../rankcard.wasm", import.meta.url));
