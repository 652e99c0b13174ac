/** Editing in the list and on the card. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { placeAfter } from "../../web/views/editing/moves.js";
import { flow } from "./page.js";

const CLASS = "ID,Name,Class,Maths,Physics\n01,Ann Lee,A,90,60\n02,Bob Ray,A,70,85\n03,Cy Dunn,B,50,80\n";
const BOX = "#cell-box";
const column = (at) => `.students .rows [data-column="${at}"]`;
const [NAMES, MATHS, REMARKS] = [column(0), column(4), column(6)];

async function press(visit, ...keys) {
  for (const key of keys) {
    visit.document.activeElement.fire("keydown", { key });
    await visit.settle();
  }
}
async function enter(visit, text, key = "Enter") {
  await visit.type(BOX, text);
  await press(visit, key);
}
async function openGrid(visit, sheet = CLASS) {
  await visit.paste(sheet);
  await visit.find(NAMES);
  await visit.click("#edit-list");
}

test("Tab wraps from row to row and leaves at either end, while other keys stop at the edges", () => {
  const after = (event, row, column) => placeAfter(event, { row, column }, { rows: 3, columns: 4, pageRows: 2 });
  assert.deepEqual(after({ key: "Tab" }, 0, 3), { row: 1, column: 0 });
  assert.equal(after({ key: "Tab" }, 2, 3), undefined);
  assert.equal(after({ key: "Tab", shiftKey: true }, 0, 0), undefined);
  assert.deepEqual(after({ key: "Enter" }, 2, 1), { row: 2, column: 1 });
  assert.deepEqual(after({ key: "Enter", shiftKey: true }, 2, 1), { row: 1, column: 1 });
  assert.deepEqual(after({ key: "ArrowDown", ctrlKey: true }, 0, 1), { row: 2, column: 1 });
});

flow("ranks follow an edit, rows sorted by its column stay put, and it can be put back", async (visit) => {
  await visit.paste(CLASS);
  await visit.click('.students thead [title="Maths"]');
  await visit.click("#edit-list");
  await enter(visit, "10");
  await enter(visit, "absent");
  await visit.shows(NAMES, ["Ann Lee", "Bob Ray", "Cy Dunn"]);
  await visit.shows(MATHS, ["✎9010 #2 · 1", "✎70absent", "50 #1 · 1"]);
  await press(visit, "Escape");
  await visit.shows(NAMES, ["Cy Dunn", "Ann Lee", "Bob Ray"]);
  await visit.shows("#edits summary", ["2 edits. Your own file is unchanged."]);
  await visit.click("#edits summary");
  await visit.shows("#edits li span", ["Ann Lee, Maths: 90 → 10", "Bob Ray, Maths: 70 → absent"]);
  await visit.click("#edits .put-back");
  await visit.shows(NAMES, ["Ann Lee", "Cy Dunn", "Bob Ray"]);
});

flow("students who are moved out of the chosen class keep their rows", async (visit) => {
  await visit.paste(CLASS);
  await visit.choose("group", "0");
  await visit.click("#edit-list");
  await press(visit, "ArrowLeft");
  await enter(visit, "C");
  await enter(visit, "D");
  await visit.shows(column(2), ["C✎A", "D✎A"]);
});

flow("a refused mark stays in its cell and is named until it is mended", async (visit) => {
  await openGrid(visit);
  await enter(visit, "9o");
  await visit.shows(MATHS, /^! 9o\n70/);
  await visit.shows(".refused-edit", /^Ann Lee, Maths: .*9o/);
  await press(visit, "ArrowUp", "F2");
  await visit.holds(BOX, "9o");
  await visit.type(BOX, "0", 1, 2);
  await press(visit, "Enter");
  await visit.shows(".refused-edit, #edits", []);
});

flow("Escape cancels, Delete blanks, and Enter is left to an input method", async (visit) => {
  await openGrid(visit);
  await enter(visit, "1", "Escape");
  await press(visit, "ArrowDown", "Delete", "End");
  await visit.type(BOX, "hao");
  (await visit.find(BOX)).fire("keydown", { key: "Enter", isComposing: true });
  await visit.type(BOX, "好", 0, 3);
  await press(visit, "Enter");
  await visit.shows(MATHS, ["90 #1 · 1", "✎70absent", "50 #2 · 1"]);
  await visit.shows(REMARKS, ["", "好✎", ""]);
});

flow("a card's form starts on its first mark, so what is typed at once renames nobody", async (visit) => {
  await visit.paste(CLASS);
  await visit.click(NAMES);
  await visit.click("#edit-card");
  await visit.type(`.card-form [name="${visit.document.activeElement.getAttribute("name")}"]`, "41");
  await press(visit, "Enter");
  await visit.shows(".student-panel .edit-lines span", ["Ann Lee, Maths: 90 → 41"]);
});

flow("the card is edited with the same keys, and shows no old value when it is alone", async (visit) => {
  await visit.paste(CLASS);
  await visit.click(NAMES);
  await visit.click("#edit-card");
  await visit.type('.card-form [name="name"]', "Anne Lee", 0, 7);
  await press(visit, "Enter", "ArrowDown");
  await visit.type('.card-form [name="Maths"]', "41");
  await press(visit, "Enter");
  await visit.enter('.card-form [name="Remark"]', "Keep going.");
  await visit.shows(".student-panel .who h3", ["Anne Lee"]);
  await visit.shows(".student-panel .card .was", ["✎90"]);
  await visit.shows(".student-panel .extra", ["Remark Keep going."]);
  await visit.click("#show-alone");
  await visit.shows(".alone .extra", ["Class teacher's remarks Keep going."]);
  assert.doesNotMatch(visit.texts("body")[0], /✎|Ann Lee/);
});

flow("hiding the ranks takes them, and their order, out of the grid", async (visit) => {
  await openGrid(visit, "No.,Name,Maths,Art\n1,Zed Ray,90,9\n2,Cy Lee,80,8\n3,Al Fox,70,7\n4,Bo Kim,60,6\n");
  await visit.click("#hide-ranks");
  await visit.shows(NAMES, ["Al Fox", "Bo Kim", "Cy Lee", "Zed Ray"]);
  await visit.shows(".grid .rows tr:first-child > *", ["Al Fox", "", "38.5", "70", "7", ""]);
});

flow("the sheet's own remarks are offered before any are typed again", async (visit) => {
  await openGrid(
    visit,
    "ID,Name,Class,Maths,Physics,Hobby,Teacher's remark\n01,Ann Lee,A,90,60,Chess,Works hard\n02,Bob Ray,A,70,85,Judo,Reads widely\n",
  );
  await visit.shows(".spare-columns button", ["Teacher's remark"]);
  await visit.click(".spare-columns button");
  await visit.shows(".grid thead .of-extra", ["Teacher's remark"]);
  await visit.shows(REMARKS, ["Works hard", "Reads widely"]);
  await visit.shows(".spare-columns", []);
});
