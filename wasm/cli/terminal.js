/** Standard error: notices, errors and progress. */

/** Milliseconds before progress first shows, and between updates. */
const PATIENCE = 500;
const INTERVAL = 100;

let nextUpdate = performance.now() + PATIENCE;
let showing = false;

// With nowhere to report to, the exit status still tells.
process.stderr.on("error", () => {});

export function clearProgress() {
  if (showing) process.stderr.write("\r\x1b[K");
  showing = false;
}

/** @param {string} message */
export function warn(message) {
  clearProgress();
  process.stderr.write(`rankcard: ${message}\n`);
}

/** @param {import("../index.js").Progress} progress */
export function showProgress({ stage, done, total }) {
  const isLastWord = stage === "ranking" && showing;
  if (!process.stderr.isTTY || (performance.now() < nextUpdate && !isLastWord)) return;
  const amount = total ? `${Math.floor((done / total) * 100)}%` : done ? `${Math.round(done / 1e6)} MB` : "";
  process.stderr.write(`\r\x1b[K${stage} ${amount}`);
  nextUpdate = performance.now() + INTERVAL;
  showing = true;
}
