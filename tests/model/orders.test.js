/** An order that has nothing to go by is refused, wherever no release took it. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { load, progress } from "../../wasm/index.js";
import { loadLanguage } from "../../wasm/text/languages.js";
import { rankcard } from "../support/command.js";
import { collect, refuses } from "../support/helpers.js";

const BARE = "ID,Maths,Art\nS1,50,60\nS2,90,70\nS3,70,95\n";
const EARLIER = "ID,Maths,Art\nS1,90,90\nS2,40,50\nS3,70,45\n";
const FULL = "ID,Name,Class,Track,Maths\nS1,Cy,B,Arts,50\nS2,Bo,A,Science,90\nS3,Al,B,Arts,70\n";
const LACKS = [
  ["name", /no names/, /没有姓名/],
  ["group", /no classes/, /没有班级/],
  ["track", /no tracks/, /没有科类/],
  ["change", /earlier exam/, /以往考试/],
  ["group-change", /earlier exam/, /以往考试/],
  ["change:Art", /earlier exam/, /以往考试/],
];

const exported = (results, sortBy) => collect(results.export({ format: "json", sortBy }));
const idsIn = (cards) => cards.map(({ id }) => id).join();
const orderOf = async (results, sortBy) => idsIn(JSON.parse(await exported(results, sortBy)));

test("an export and the command refuse a key with nothing to sort by, and say what is lacking", async () => {
  const cohort = await load(BARE);
  const { describe } = await loadLanguage("zh");
  for (const [sortBy, inEnglish, inChinese] of LACKS) {
    await refuses(exported(cohort, sortBy), "no-order", inEnglish);
    assert.match(await exported(cohort, sortBy).catch(describe), inChinese);
    const { status, stdout, stderr } = rankcard(["table", "--sort-by", sortBy], BARE);
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(stderr, inEnglish);
  }
});

test("each key sorts once the students have what it needs", async () => {
  const cohort = await load(FULL, { track: "Track" });
  assert.equal(await orderOf(cohort, "name"), "S3,S2,S1");
  assert.equal(await orderOf(cohort, "group"), "S2,S1,S3");
  assert.equal(await orderOf(cohort, "track"), "S3,S1,S2");
  const changes = await progress([{ cohort: await load(EARLIER) }, { cohort: await load(BARE) }]);
  assert.equal(await orderOf(changes, "change"), "S2,S3,S1");
  assert.equal(await orderOf(changes, "change:Art"), "S3,S2,S1");
  await refuses(exported(changes, "group-change"), "no-order", /no classes/);
});

test("a subject that has a key's name is sorted by", async () => {
  const cohort = await load(BARE, { rename: { Maths: "change" } });
  assert.equal(await orderOf(cohort, "change"), "S2,S3,S1");
});

test("a page takes the keys that it took when released, and refuses a subject's change", async () => {
  const cohort = await load(BARE);
  for (const sortBy of ["name", "group", "track", "change", "group-change"])
    assert.equal(idsIn(cohort.page({ sortBy }).cards), "S1,S2,S3");
  assert.throws(() => cohort.page({ sortBy: "change:Art" }), { code: "no-order" });
});
