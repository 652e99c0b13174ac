/** A card and a worksheet each decide what to call a fail, and must agree. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { read } from "../../wasm/internal.js";
import { withFailsMarked } from "../../wasm/on-demand.js";
import { reportOf } from "../support/reports.js";
import { needs } from "../support/tools.js";

const SHEET = "ID,Class,Maths\nS1,7A,95\nS2,7A,65\nS3,7A,55\nS4,7A,45\nS5,7A,20\nS6,7B,70\n";

for (const [grades, pass, failing] of [
  ["A:80,Pass:50", undefined, ["S4", "S5"]],
  ["A:80,B:50", undefined, []],
  ["A:80,Pass:50", { percent: 60 }, ["S3", "S4", "S5"]],
  ["A:80,Pass:50", { percent: 40 }, ["S5"]],
  ["A:80,B:50", { percent: 45 }, ["S5"]],
]) {
  test(
    `cards and the report call the same marks a fail, with ${grades} and a pass of ${pass?.percent ?? "none"}`,
    needs("openpyxl"),
    async () => {
      const rules = { grades, fullMarks: [100], ...(pass && { pass }) };
      const ranking = await read(SHEET, rules);
      ranking.select({});
      const cards = ranking.selectedCards(0, 9).map((card) => withFailsMarked(card, ranking.rules));
      ranking.close();
      const [headers, ...rows] = (await reportOf(SHEET, rules)).get("7A").rows;
      const [id, grade] = [headers.indexOf("ID"), headers.findIndex((header) => /^Maths ?grade$/i.test(header))];
      assert.deepEqual(
        cards.filter(({ subjects }) => subjects[0].isFailed).map((card) => card.id),
        failing,
      );
      assert.ok(grade >= 0, headers.join());
      assert.deepEqual(
        rows.filter((row) => row[grade] === "Fail").map((row) => row[id]),
        failing,
      );
    },
  );
}
