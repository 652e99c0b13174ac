/** Where Rankcard's time goes on one workload. Run by `make profile`, which builds a module with function names. */
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { Session } from "node:inspector/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { run } from "./peers/rankcard.js";
import { writeWorkload } from "./workloads.js";

const RUNS = 12;
const folder = mkdtempSync(join(tmpdir(), "rankcard-profile-"));
const session = new Session();
session.connect();
await session.post("Profiler.enable");

for (const kind of process.argv.length > 2 ? process.argv.slice(2) : ["best-rank", "feedback", "sheet", "province"]) {
  await writeWorkload(join(folder, kind), kind, 1e6);
  const job = { kind, bytes: readFileSync(join(folder, kind)) };
  for (let warming = 0; warming < 3; warming++) await run(job);
  await session.post("Profiler.start");
  for (let timed = 0; timed < RUNS; timed++) await run(job);
  const { profile } = await session.post("Profiler.stop");
  const total = (profile.endTime - profile.startTime) / 1000 / RUNS;
  const hits = new Map();
  for (const { callFrame, hitCount } of profile.nodes)
    hits.set(callFrame.functionName, (hits.get(callFrame.functionName) ?? 0) + hitCount);
  console.log(`\n${kind}: ${total.toFixed(0)} ms`);
  for (const [name, count] of [...hits].sort((a, b) => b[1] - a[1]).slice(0, 20)) {
    console.log(`${((count / profile.samples.length) * total).toFixed(1).padStart(8)} ms  ${name}`);
  }
}
rmSync(folder, { recursive: true });
