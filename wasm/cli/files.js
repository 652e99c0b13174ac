/** Where an output goes, and writing it whole or not at all. */
import { accessSync, constants, fstatSync, lstatSync, readlinkSync, realpathSync, rmSync, statSync } from "node:fs";
import { chmod, open, rename } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { printable } from "../internal.js";
import { STANDARD_OUTPUT, writeChunks, writeToDescriptor } from "./descriptors.js";
import { asFileError, FileError, UsageError } from "./errors.js";
import { clearProgress } from "./terminal.js";

/** @import { Chunks } from "./descriptors.js" */

/** As many symbolic links as Linux follows. */
const MOST_LINKS = 40;
const SIGNALS = /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"]);

/**
 * Refuses an output that is the input, even by another name or through a link.
 * @param {string | undefined} output
 * @param {string} input
 */
export function refuseToOverwrite(output, input) {
  const to = output && output !== "-" ? statOf(output) : undefined;
  const from = statOf(input === "-" ? 0 : input);
  if (to?.isFile() && to.ino === from?.ino && to.dev === from.dev) {
    throw new UsageError(`Will not overwrite the input, ${printable(output ?? "")}. Give -o another file.`);
  }
}

/**
 * Where a path leads, even if no file is there yet: to an open descriptor, as /dev/stdout does, or to a path that is no link.
 * @param {string} path
 * @returns {string | number}
 */
function destination(path, hops = 0) {
  if (path === "-") return STANDARD_OUTPUT;
  const folder = statOf(dirname(resolve(path))) ? realpathSync.native(dirname(path)) : dirname(path);
  const isDescriptor = ["/dev/fd", `/proc/${process.pid}/fd`].includes(folder) && /^\d+$/.test(basename(path));
  if (isDescriptor) return Number(basename(path));
  const here = join(folder, basename(path));
  if (!statOf(folder)?.isDirectory() || !lstatSync(here, { throwIfNoEntry: false })?.isSymbolicLink()) return here;
  if (hops > MOST_LINKS) throw new FileError(`Cannot write ${printable(path)}: its links go round in a circle.`);
  return destination(resolve(folder, readlinkSync(here)), hops + 1);
}

/**
 * The facts about a file, or nothing if it cannot be reached. On Windows its inode is too large for a number.
 * @param {string | number} place a path or a descriptor
 */
function statOf(place) {
  try {
    return typeof place === "number" ? fstatSync(place, { bigint: true }) : statSync(place, { bigint: true });
  } catch {
    return undefined;
  }
}

/**
 * Whether writing the first would replace what was written to the second.
 * @param {string} later
 * @param {string} earlier
 */
export function isSameFile(later, earlier) {
  const [to, from] = [destination(later), destination(earlier)];
  const [a, b] = [statOf(to), statOf(from)];
  return typeof to === "string" && (a ? a.isFile() && a.ino === b?.ino && a.dev === b.dev : to === from);
}

/**
 * Whether an output is a regular file, or will be a new one, and not a pipe, a terminal or a device.
 * @param {string} [path]
 */
export const goesToFile = (path = "-") => statOf(path === "-" ? STANDARD_OUTPUT : path)?.isFile() ?? true;

/**
 * Whether writing there would make or replace a file, as writing to an open descriptor would not.
 * @param {string} [path]
 */
export const namesFile = (path = "-") => typeof destination(path) === "string" && goesToFile(path);

/**
 * @param {Chunks} chunks
 * @param {string} path
 * @param {string} flags
 * @param {number} [mode]
 */
async function writeInPlace(chunks, path, flags, mode) {
  const file = await open(path, flags, mode);
  try {
    await writeChunks(chunks, file.fd);
  } finally {
    await file.close();
  }
}

/**
 * Writes beside the file and then takes its place, so that no failure leaves half a file.
 * @param {Chunks} chunks
 * @param {string} target
 */
async function replaceFile(chunks, target) {
  const existing = statOf(target);
  // Taking a file's place needs no right to write to it, so that is asked for here.
  if (existing) accessSync(target, constants.W_OK);
  const mode = existing && Number(existing.mode);
  const draft = join(dirname(target), `.${basename(target).slice(0, 40)}.${crypto.randomUUID()}.part`);
  /** @param {NodeJS.Signals} signal */
  const abandon = (signal) => {
    rmSync(draft, { force: true });
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, abandon);
  try {
    await writeInPlace(chunks, draft, "wx", mode);
    if (mode) await chmod(draft, mode);
    await rename(draft, target);
  } catch (error) {
    if (statOf(draft)) rmSync(draft);
    throw error;
  } finally {
    for (const signal of SIGNALS) process.off(signal, abandon);
  }
}

/**
 * @param {Chunks} chunks
 * @param {string} [path] standard output if none
 */
export async function writeOutput(chunks, path = "-") {
  try {
    const place = destination(path);
    if (typeof place === "number") await writeToDescriptor(chunks, place);
    else if (goesToFile(place) && !path.endsWith("/")) await replaceFile(chunks, place);
    else await writeInPlace(chunks, path, "w");
  } catch (error) {
    throw asFileError("write", path, error);
  } finally {
    clearProgress();
  }
}
