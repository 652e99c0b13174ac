/** Runs one peer on one workload whenever it is asked. A process of its own gives it its own peak memory. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { isJudge } from "./workloads.js";

const [name, kind, path, scratch] = process.argv.slice(2);
const bytes = readFileSync(path);
let peer;

/** Peers may differ in quoting empty cells and in trailing zeros. */
function digest(output) {
  const text = String(output.file ? readFileSync(output.file) : Array.isArray(output) ? Buffer.concat(output) : output);
  const plain = isJudge(kind) ? text : text.replace(/""|\.0+(?=,)|(?<=\.\d*[1-9])0+(?=,)/g, "");
  return createHash("sha256").update(plain.trimEnd()).digest("hex");
}

process.on("message", async ({ verify }) => {
  const [start, cpuAtStart] = [performance.now(), process.cpuUsage()];
  peer ??= await import(`./peers/${name}.js`); // the first call pays for starting up
  const output = await peer.run({ kind, bytes, path, scratch });
  const milliseconds = performance.now() - start;
  const { user, system } = process.cpuUsage(cpuAtStart);
  const cpuMilliseconds = (user + system) / 1000;
  const kilobytes = peer.peakKilobytes?.() ?? process.resourceUsage().maxRSS;
  process.send({ milliseconds, cpuMilliseconds, kilobytes, digest: verify ? digest(output) : undefined });
});
process.send("ready");
