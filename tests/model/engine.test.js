import assert from "node:assert/strict";
import { test } from "node:test";
import { openCore, PROBLEM } from "../../wasm/engine/core.js";

test("a number that would wrap never crosses into the core", async () => {
  const core = await openCore();
  const recipe = { problem: PROBLEM["best-rank"], students: 1 };
  for (const seed of [2 ** 32, -1, 0.5, Number.NaN])
    assert.throws(() => core.generate({ ...recipe, seed }, 0, 1), { code: "misuse", params: { text: String(seed) } });
  core.generate({ ...recipe, seed: 2 ** 32 - 1, queries: 7 }, 0, 1);
  assert.equal(core.text(), "1 7\n");
  core.close();
});
