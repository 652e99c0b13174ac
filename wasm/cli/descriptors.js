/** Writing to a descriptor that is already open, such as standard output. */
import { fstatSync, write } from "node:fs";
import { printableLines } from "../judge-path.js";
import { asFileError } from "./errors.js";
import { clearProgress } from "./terminal.js";

/** @typedef {AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>} Chunks */

export const STANDARD_OUTPUT = 1;
/** How long a full pipe is left to its reader. */
const FULL_PIPE_MS = 1;

/**
 * Node does this on another thread.
 * @param {number} descriptor
 * @param {Uint8Array} bytes
 * @returns {Promise<number>} how many were taken
 */
const writeSome = (descriptor, bytes) =>
  new Promise((resolve, reject) =>
    write(descriptor, bytes, 0, bytes.length, (error, taken) => (error ? reject(error) : resolve(taken))),
  );

/**
 * A write may take only some of the bytes, and a pipe that is set not to wait takes none while it is full.
 * @param {number} descriptor
 * @param {Uint8Array | string} chunk
 */
async function writeWhole(descriptor, chunk) {
  const bytes = typeof chunk === "string" ? Buffer.from(chunk) : chunk;
  for (let done = 0; done < bytes.length; ) {
    try {
      done += await writeSome(descriptor, bytes.subarray(done));
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EAGAIN") throw error;
      await new Promise((resolve) => setTimeout(resolve, FULL_PIPE_MS));
    }
  }
}

/**
 * Each chunk is made while the one before is being written.
 * @param {Chunks} chunks
 * @param {number} descriptor
 */
export async function writeChunks(chunks, descriptor) {
  let writing = Promise.resolve();
  try {
    for await (const chunk of chunks) {
      await writing;
      writing = writeWhole(descriptor, chunk);
      writing.catch(() => {}); // the next await reports it
    }
  } finally {
    await writing;
  }
}

/**
 * Node loads all its networking with `tty`, which a file, a pipe or /dev/null can do without.
 * @param {number} descriptor
 */
async function isTerminal(descriptor) {
  if (!fstatSync(descriptor).isCharacterDevice()) return false;
  return descriptor === STANDARD_OUTPUT ? process.stdout.isTTY : (await import("node:tty")).isatty(descriptor);
}

/**
 * @param {Chunks} chunks
 * @param {number} descriptor
 */
async function showInTerminal(chunks, descriptor) {
  const decoder = new TextDecoder();
  process.stdout.on("error", () => {}); // a terminal that has gone can be told nothing
  for await (const chunk of chunks) {
    clearProgress();
    const text = printableLines(typeof chunk === "string" ? chunk : decoder.decode(chunk, { stream: true }));
    // On Windows only the stream shows all of Unicode.
    if (descriptor === STANDARD_OUTPUT) await new Promise((resolve) => process.stdout.write(text, resolve));
    else await writeWhole(descriptor, text);
  }
}

/**
 * A reader that closes the pipe has all it wants, so that is no error.
 * @param {Chunks} chunks
 */
export async function writeToDescriptor(chunks, descriptor = STANDARD_OUTPUT) {
  try {
    if (await isTerminal(descriptor)) await showInTerminal(chunks, descriptor);
    else await writeChunks(chunks, descriptor);
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error)?.code !== "EPIPE") throw asFileError("write", "the output", error);
  } finally {
    clearProgress();
  }
}
