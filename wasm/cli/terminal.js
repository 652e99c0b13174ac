/** Standard error: notices, errors and progress. */
import { fstatSync } from "node:fs";

const STANDARD_ERROR = 2;
/** A command that ends sooner than this shows no progress. */
const FIRST_UPDATE_MS = 500;
/** More frequent updates would only flicker. */
const BETWEEN_UPDATES_MS = 100;
const ERASE_LINE = "\r\x1b[K";

let nextUpdate = Date.now() + FIRST_UPDATE_MS;
let showing = false;

/** Whether standard error is a terminal. For a pipe, even asking `process.stderr` would load all of Node's networking. */
export const isWatched = () => fstatSync(STANDARD_ERROR).isCharacterDevice() && process.stderr.isTTY;

/** @param {string} text */
function write(text) {
  // If standard error is closed there is nowhere to report that, and the exit status still tells the outcome.
  if (!process.stderr.listenerCount("error")) process.stderr.on("error", () => {});
  process.stderr.write(text);
}

export function clearProgress() {
  if (showing) write(ERASE_LINE);
  showing = false;
}

/** @param {string} message */
export function warn(message) {
  clearProgress();
  write(`rankcard: ${message}\n`);
}

/** @param {import("../index.js").Progress} progress */
export function showProgress({ stage, done, total }) {
  // Ranking reports only once, so it must replace the figure for reading however soon it comes.
  const isUrgent = stage === "ranking" && showing;
  if (Date.now() < nextUpdate && !isUrgent) return;
  nextUpdate = Date.now() + BETWEEN_UPDATES_MS;
  if (!isWatched()) return;
  const amount = total ? `${Math.floor((done / total) * 100)}%` : done ? `${Math.round(done / 1e6)} MB` : "";
  write(`${ERASE_LINE}${stage} ${amount}`);
  showing = true;
}
