import { readFile } from "node:fs/promises";

/**
 * The module's bytes in Node. Bundlers get dist/module.js instead, which holds them as base64.
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export const moduleBytes = () => readFile(new URL("./rankcard.wasm", import.meta.url));
