import * as api from "../../../wasm/index.js";

export const run = (job) => runWith(api, job);

export async function runWith({ load, solve }, { kind, bytes }) {
  if (kind !== "sheet") return solve(bytes);
  const cohort = await load(bytes);
  const chunks = [];
  for await (const chunk of cohort.export({ bom: false })) chunks.push(chunk);
  cohort.close();
  return chunks;
}
