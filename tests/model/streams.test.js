/** Taking a whole cohort, and streams in and out. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../wasm/index.js";
import { collect, generated, refuses } from "../support/helpers.js";

const SHEET = "ID,Maths,Art\n01,90,60\n02,70,85\n";

test("a cohort is iterable, and one page of everyone is the same, though it is parsed in pieces", async () => {
  const cohort = await load(await generated({ problem: "feedback", students: 9000, queries: 0 }));
  const cards = [...cohort];
  assert.equal(cards.length, 9000);
  assert.ok(JSON.stringify(cards).length > 2 ** 22);
  assert.deepEqual(cohort.page({ limit: Infinity }).cards, cards);
  assert.deepEqual(cohort.page({ offset: 8999, limit: Infinity }).cards, cards.slice(-1));
  assert.deepEqual(cohort.page({ offset: Infinity, limit: Infinity }).cards, []);
  assert.throws(
    () => {
      for (const _ of cohort) cohort.setRules({ ties: "dense" });
    },
    { code: "rules-changed" },
  );
});

test("a page too large for the heap is refused, with the way out", async () => {
  const cohort = await load(await generated({ problem: "feedback", students: 1700000, queries: 0 }));
  assert.throws(() => cohort.page({ limit: Infinity }), { code: "large-page", message: /iterate/ });
  cohort.close();
});

test("a locked stream is refused in words", async () => {
  const stream = new Blob([SHEET]).stream();
  stream.getReader();
  await refuses(load(stream), "read-failed", /locked/);
});

test("an export is a stream, an async iterable and an iterator", async () => {
  const cohort = await load(SHEET);
  const whole = String(await collect(cohort.export({ bom: false })));
  assert.match(whole, /^ID,Maths.*\n01,90.*\n02,70.*\n$/);
  assert.equal(await new Response(cohort.export({ bom: false }).pipeThrough(new TransformStream())).text(), whole);
  const { value } = await cohort.export({ bom: false }).next();
  assert.ok(whole.startsWith(new TextDecoder().decode(value)));
});
