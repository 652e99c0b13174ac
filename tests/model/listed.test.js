/** Finding students by what a teacher types or pastes. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { read } from "../../wasm/internal.js";

const SHEET =
  "ID,Name,Class,Maths\n1,Ann Lee,1,50\n2,Joann Lee,1,60\n3,Ben Adams,2,70\n4,高艳艳,2,80\n002301,高艳,3,90\n";

async function finder(sheet) {
  const ranking = await read(sheet, { id: "ID" });
  return (selection) => {
    const { unknown } = ranking.select(selection);
    return [...ranking.selectedCards(0, 9).map(({ id }) => id), ...unknown.map((entry) => `? ${entry}`)];
  };
}

test("a register's row is one student, told by ID and name together", async () => {
  const found = await finder(SHEET);
  for (const [ids, expected] of [
    ["1\t002301\t高艳\t3\n2\t3\tBen Adams\t2", ["002301", "3"]],
    ["1,2,Joann Lee,1", ["2"]],
    ["4 002301 高 艳 3班", ["002301"]],
    ["1\t3\tAdams, Ben\t2", ["3"]],
    ["002301 高艳", ["002301"]],
    ["3 Ben", ["3"]],
    ["1\t77\tCy Dunn\t2", ["? 1\t77\tCy Dunn\t2"]],
    ["1 Ben Adams", ["? 1 Ben Adams"]],
  ])
    assert.deepEqual(found({ ids }), expected, ids);
});

test("a list may be of IDs or of names, with any separator", async () => {
  const found = await finder(SHEET);
  for (const ids of ["3,1,9", "3 1 9", "3\t1\t9", "3、1；9", "3\r\n1, 3 9"])
    assert.deepEqual(found({ ids }), ["3", "1", "? 9"], ids);
  assert.deepEqual(found({ ids: "Adams, Ben\n高艳，ann lee，Cy" }), ["3", "002301", "1", "? Cy"]);
  assert.deepEqual(found({ ids: "1 Ann Lee, 3 Ben Adams, 9 Cy" }), ["1", "3", "? 9 Cy"]);
  const unnamed = await finder("ID,Maths\nS 01,50\nS 02,60\n7,70\n");
  assert.deepEqual(unnamed({ ids: "S 02, S 01, S 09\n7\tAnn" }), ["S 02", "S 01", "7", "? S 09"]);
});

test("a search may have an ID and a name, in either order, and a comma", async () => {
  const found = await finder(SHEET);
  for (const search of ["002301 高艳", "高艳 002301", "002301\t高艳"]) assert.deepEqual(found({ search }), ["002301"]);
  assert.deepEqual(found({ search: "Adams, Ben" }), ["3"]);
  assert.deepEqual(found({ search: "002301 Ben" }), []);
});

test("a row's class, serial number and marks add nobody, and an ambiguous row is reported", async () => {
  const found = await finder(`${SHEET}7,Ann Lee,3,1\n8,Lee,3,2\n`);
  for (const [row, expected] of [
    ["002301\t3", "002301"],
    ["002301\t3班\t2", "002301"],
    ["8\t1\tAnn Lee", "1"],
    ["1\t1\tAnn Lee\t7", "1"],
    ["1\t7\tAnn Lee\t3", "7"],
    ["002301 高燕", "002301"],
    ["002301\tGao Yan\t3", "002301"],
    ["3\tBenjamin Adams", "3"],
    ["7\tAnn Lee\t1"],
    ["2\tAnn Lee"],
    ["3\tCy Dunn"],
    ["4\t77\t高燕"],
    ["002301\tBen Adams"],
  ]) {
    assert.deepEqual(found({ ids: row }), [expected ?? `? ${row}`], row);
    assert.deepEqual(found({ ids: `${row}\n99` }), [expected ?? `? ${row}`, "? 99"], row);
  }
  const unclear = ["002399\t3", "7\t8", "2\tJoann Lee\t3\tBen Adams", "Joann Lee\tBen Adams"];
  assert.deepEqual(
    found({ ids: unclear.join("\n") }),
    unclear.map((row) => `? ${row}`),
  );
  assert.deepEqual(found({ ids: "3\t2\nJoann Lee\tF" }), ["3", "2"]);
});

test("separators alone find nobody, and spaces alone are no search", async () => {
  const found = await finder(SHEET);
  for (const search of [",", " ；、 "]) assert.deepEqual(found({ search }), []);
  assert.equal(found({ search: "  " }).length, 5);
});

test("a block of IDs gives all its students, and a line that may be one student or several is reported", async () => {
  const sheetOf = (header, rowOf) => [header, ...Array.from({ length: 30 }, (_, at) => rowOf(at + 1))].join("\n");
  const nameOf = (id) => `Lee ${String.fromCharCode(97 + (id % 26), 97 + (id >> 4))}`;
  const inClasses = await finder(
    sheetOf("ID,Name,Class,Maths", (id) => `${id},${nameOf(id)},${1 + (id % 3)},${40 + id}`),
  );
  const named = await finder(sheetOf("ID,Name,Maths", (id) => `${id},${nameOf(id)},${40 + id}`));
  const unnamed = await finder(sheetOf("ID,Maths", (id) => `${id},${40 + id}`));
  for (const found of [inClasses, named, unnamed]) {
    // Student 10 is in class 2, which the last block has beside them by chance.
    for (const ids of ["8\t9\t10\n3", "9\t10\n11\t12", "1\t2\t3\r\n4\t5\t16\r\n", "10\t2\n11\t12"])
      assert.deepEqual(found({ ids }), ids.trim().split(/\s+/), ids);
    // Serial numbers, marks that repeat, and a mark that is nobody's ID.
    for (const ids of ["1\t17\n2\t24", "7\t25\n8\t25", "7\t25\n8\t9\t75"])
      assert.deepEqual(
        found({ ids }),
        ids.split("\n").map((line) => `? ${line}`),
        ids,
      );
  }
  assert.deepEqual(inClasses({ ids: "10\t2\n11\t3" }), ["10", "11"]);
});

const NUMBERED =
  "No.,Name,Class,Maths\n1,Zed Ray,B,90\n2,Li Wei,A,80\n3,Li Wei,B,70\n4,Bo Kim,A,60\n5,李芳,2,50\n6,李芳,3,40\n7,Bo Kim 2,B,30\n";

test("beside a name, a register's own number does not stand in the way, and its class tells namesakes apart", async () => {
  const ranking = await read(NUMBERED, {});
  assert.equal(ranking.idSource, "serial");
  for (const onlyNames of [false, true]) {
    const found = (ids) => {
      const { unknown } = ranking.select({ ids, onlyNames });
      return [...ranking.selectedCards(0, 9).map(({ id }) => id), ...unknown.map((entry) => `? ${entry}`)];
    };
    for (const ids of ["1\tBo Kim\tA\t60", "1,Bo Kim,A,60.5", "1. Bo Kim", "Bo Kim 1", "1 Bo Kim A", "1\tKim, Bo"])
      assert.deepEqual(found(ids), ["4"], ids);
    assert.deepEqual(found("1\tLi Wei\tB\tF\n2\t李芳\t3班\t女"), ["3", "6"]);
    assert.deepEqual(found("Li Wei\tA"), ["2"]);
    assert.deepEqual(found("2班 李芳"), ["5"]);
    assert.deepEqual(found("3 Li Wei"), onlyNames ? ["2", "3"] : ["3"]);
    assert.deepEqual(found("2 Li Wei B"), ["3"]);
    for (const ids of ["2. 李芳", "3)李芳", "2、李芳"]) assert.deepEqual(found(ids), ["5", "6"], ids);
    assert.deepEqual(found("1 Bo Kim 2"), ["7"]);
    assert.deepEqual(found("Bo Kim, 2.王五"), ["4", "? 2.王五"]);
    assert.deepEqual(found("1, 7, Bo Kim"), ["4", "? 7"]);
    assert.deepEqual(found("Bo Kim, Cy Dunn"), ["4", "? Cy Dunn"]);
    assert.deepEqual(found("1 Bo Kim, 2 Li Wei B, 3 Cy"), ["4", "3", "? 3 Cy"]);
    assert.deepEqual(found("Bo Kim Jones"), ["? Bo Kim Jones"]);
    assert.deepEqual(found("4"), onlyNames ? ["? 4"] : ["4"]);
  }
});

test("where students have IDs, a name and a class are enough, and a chosen serial number is an ID like any other", async () => {
  const found = await finder("ID,Name,Class,Maths\n3101,Li Wei,7A,50\n3102,Li Wei,7B,60\n3103,Zed Ray,7A,70\n");
  assert.deepEqual(found({ ids: "Li Wei\t7B\n7A Zed Ray" }), ["3102", "3103"]);
  assert.deepEqual(found({ ids: "Zed Ray\t7B\n3101" }), ["3101", "? Zed Ray\t7B"]);
  const chosen = await read(NUMBERED, { id: "No." });
  assert.deepEqual(chosen.select({ ids: "1 Bo Kim" }).unknown, ["1 Bo Kim"]);
});
