/** What is done Node's way. Bundlers get dist/module.js instead, which web/tools/build.js writes. */
import { readFile } from "node:fs/promises";

/** @returns {Promise<Uint8Array<ArrayBuffer>>} */
export const moduleBytes = () => readFile(new URL("../rankcard.wasm", import.meta.url));

/** Several times faster than Node's TextDecoder. @param {Uint8Array} bytes */
export const asciiText = (bytes) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("latin1");
