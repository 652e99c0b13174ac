/** Less than any solution must do: copy the input into a module's memory and count its separators. */
import { readFileSync } from "node:fs";

const { instance } = await WebAssembly.instantiate(readFileSync(new URL("../../../build/floor.wasm", import.meta.url)));
const { memory, window, count } = instance.exports;
const WINDOW_BYTES = 128 * 1024;

export function run({ bytes }) {
  let separators = 0;
  for (let at = 0; at < bytes.length; at += WINDOW_BYTES) {
    const chunk = bytes.subarray(at, at + WINDOW_BYTES);
    new Uint8Array(memory.buffer).set(chunk, window());
    separators += count(chunk.length);
  }
  return String(separators);
}
