import * as api from "../../../wasm/index.js";
import { isJudge, PROVINCE_RULES } from "../workloads.js";

export const run = (job) => runWith(api, job);

export async function runWith({ load, solve }, { kind, bytes }) {
  if (isJudge(kind)) return solve(bytes);
  const cohort = await load(bytes, kind === "province" ? PROVINCE_RULES : {});
  const chunks = [];
  for await (const chunk of cohort.export({ bom: false })) chunks.push(chunk);
  cohort.close();
  return chunks;
}
