import { load, solve } from "../../../wasm/index.js";

export async function run({ kind, bytes }) {
  if (kind !== "sheet") return solve(bytes);
  const cohort = await load(bytes);
  const chunks = [];
  for await (const chunk of cohort.export({ bom: false })) chunks.push(chunk);
  cohort.close();
  return chunks;
}
