/** Reading and writing files, with errors in words. */
import { fstatSync, rmSync, statSync, writeFileSync } from "node:fs";
import { chmod, open, realpath, rename } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { getSystemErrorMap } from "node:util";
import { printable } from "../internal.js";
import { UsageError } from "./arguments.js";
import { clearProgress } from "./terminal.js";

/** @typedef {AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>} Chunks */

export class FileError extends Error {}

const CHUNK = 2 ** 20;
const SIGNALS = /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"]);

/** Words a system's error; any other passes through. @param {string} action @param {string} path @param {any} error */
function worded(action, path, error) {
  if (!error?.syscall) return error;
  return new FileError(
    `Cannot ${action} ${printable(path)}: ${getSystemErrorMap().get(error.errno)?.[1] ?? error.code}.`,
  );
}

/** @param {string} path or "-" for standard input @returns {Promise<AsyncIterable<Uint8Array> & { size?: number }>} */
export async function openInput(path) {
  if (path === "-") {
    const stats = fstatSync(0);
    return Object.assign(process.stdin, { size: stats.isFile() ? stats.size : undefined });
  }
  try {
    if (statSync(path).isDirectory()) throw new FileError(`Cannot read ${printable(path)}: it is a folder.`);
    const file = await open(path);
    const stats = await file.stat();
    async function* chunks() {
      // One buffer for the whole file, so that a large one leaves no garbage.
      const buffer = new Uint8Array(CHUNK);
      try {
        for (let read = await file.read(buffer); read.bytesRead; read = await file.read(buffer))
          yield buffer.subarray(0, read.bytesRead);
      } finally {
        await file.close();
      }
    }
    return { size: stats.isFile() ? stats.size : undefined, [Symbol.asyncIterator]: chunks };
  } catch (error) {
    throw worded("read", path, error);
  }
}

/** @param {string} path */
function statIfThere(path) {
  try {
    return path === "-" ? fstatSync(0) : statSync(path);
  } catch {
    return undefined;
  }
}

/** Also by another name or a link. @param {string | undefined} output @param {string} input */
export function refuseToOverwrite(output, input) {
  const [to, from] = [output && output !== "-" ? statIfThere(output) : undefined, statIfThere(input)];
  if (to?.isFile() && to.ino === from?.ino && to.dev === from.dev) {
    throw new UsageError(`Will not overwrite the input, ${printable(output ?? "")}. Give -o another file.`);
  }
}

/** @param {string | undefined} path */
export const goesToFile = (path) =>
  path && path !== "-" ? (statIfThere(path)?.isFile() ?? true) : fstatSync(1).isFile();

/** @param {Uint8Array | string} chunk */
const writeToStream = (chunk) =>
  new Promise((resolve, reject) =>
    process.stdout.write(chunk, (error) => (error ? reject(error) : resolve(undefined))),
  );

/** A reader that closes the pipe has all it wants, so that is no error. @param {Chunks} chunks */
async function writeStandardOutput(chunks) {
  // On a file, Node's stream takes a short write for a whole one. writeFileSync goes on, and so meets the error.
  const isFile = fstatSync(1).isFile();
  process.stdout.on("error", () => {}); // each write reports its own
  try {
    for await (const chunk of chunks) {
      if (process.stdout.isTTY) clearProgress();
      if (isFile) writeFileSync(1, chunk);
      else await writeToStream(chunk);
    }
  } catch (error) {
    if (/** @type {any} */ (error)?.code !== "EPIPE") throw worded("write", "the output", error);
  }
}

/** @param {Chunks} chunks @param {string} path @param {string} mode */
async function writeInPlace(chunks, path, mode) {
  const file = await open(path, mode);
  try {
    // Each chunk is made while the one before is being written.
    let writing = Promise.resolve();
    for await (const chunk of chunks) {
      await writing;
      writing = file.writeFile(chunk);
      writing.catch(() => {}); // the next await reports it
    }
    await writing;
  } finally {
    await file.close();
  }
}

/** Writes beside the file and then takes its place, so that no failure leaves half a file. @param {Chunks} chunks @param {string} path */
async function replaceFile(chunks, path) {
  const existing = statIfThere(path);
  const target = existing ? await realpath(path) : path;
  const draft = join(dirname(target), `.${basename(target).slice(0, 40)}.${crypto.randomUUID()}.part`);
  /** @param {NodeJS.Signals} signal */
  const abandon = (signal) => {
    rmSync(draft, { force: true });
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, abandon);
  try {
    await writeInPlace(chunks, draft, "wx");
    if (existing) await chmod(draft, existing.mode);
    await rename(draft, target);
  } catch (error) {
    if (statIfThere(draft)) rmSync(draft);
    throw error;
  } finally {
    for (const signal of SIGNALS) process.off(signal, abandon);
  }
}

/** @param {Chunks} chunks @param {string} [path] standard output if none */
export async function writeOutput(chunks, path = "-") {
  try {
    if (path === "-") await writeStandardOutput(chunks);
    else if (goesToFile(path)) await replaceFile(chunks, path);
    else await writeInPlace(chunks, path, "w");
  } catch (error) {
    throw worded("write", path, error);
  } finally {
    clearProgress();
  }
}
