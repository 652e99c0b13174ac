/** What only a browser shows of editing: real keys, the focus, an input method and accessibility. */
import assert from "node:assert/strict";
import { inBothBrowsers, inChromium } from "../support/browser.js";

const NUMBERS = Array.from({ length: 40 }, (_, at) => at + 10);
const CLASS = `ID,Name,Class,Maths,Art\n${NUMBERS.map((n) => `S${n},Pupil ${n},A,${n},${(n * 7) % 50}`).join("\n")}\n`;
const focused = ({ page }) => page.evaluate(() => document.activeElement.id || document.activeElement.name);

async function open(visit) {
  await visit.upload("class.csv", CLASS);
  await visit.find(".students .rows th");
}
async function press({ page }, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

inBothBrowsers((check) => {
  check("40 remarks are typed with no mouse and no pause", async (visit) => {
    await open(visit);
    await visit.page.focus(".students");
    await press(visit, "F2", "End");
    await visit.page.keyboard.type(NUMBERS.map((n) => `Well ${n}\n`).join(""));
    await visit.shows("#edits summary", /^40 edits/);
    await visit.isAccessible();
    await press(visit, "Escape");
    assert.equal(await focused(visit), "edit-list");
    await visit.page.focus("#edits summary");
    await press(visit, "Enter");
    await visit.shows(
      "#edits li span",
      NUMBERS.map((n) => `Pupil ${n}, Remark: blank → “Well ${n}”`),
    );
  });
});

inChromium((check) => {
  check("typing replaces a mark, however its cell was reached", async (visit) => {
    await open(visit);
    await visit.click("#edit-list");
    await visit.click(".grid .current");
    await visit.page.keyboard.type("90\n\n80\n");
    await visit.click("#edits summary");
    await visit.shows("#edits li span", ["Pupil 10, Maths: 10 → 90", "Pupil 11, Maths: 11 → 80"]);
  });

  check("a double click, an input method, saving, a refusal and the card all keep the place", async (visit) => {
    const { page } = visit;
    await open(visit);
    await (await visit.find('.rows tr:nth-child(2) [title="Pupil 11"]')).click({ count: 2, delay: 60 });
    await visit.holds("#cell-box", "Pupil 11");
    await press(visit, "Escape", "End");
    const client = await page.createCDPSession();
    await client.send("Input.imeSetComposition", { text: "hao", selectionStart: 3, selectionEnd: 3 });
    await press(visit, "ArrowDown");
    await client.send("Input.insertText", { text: "好" });
    await page.evaluate(() => Object.assign(window, { showSaveFilePicker: undefined }));
    await visit.press("Control", "s");
    await visit.shows(".cell-bar span", ["Pupil 11, Remark: 好 (was blank)"]);
    assert.equal(await focused(visit), "cell-box");
    await press(visit, "ArrowLeft");
    await page.keyboard.type("4x\n33\n");
    await visit.shows(".refused-edit", /^Pupil 11, Art: .*4x/);
    await visit.shows("#edits summary", /^2 edits/);
    await visit.isAccessible();
    await visit.press("Control", "z");
    await visit.shows("#edits summary", /^1 edit\./);

    await press(visit, "Escape");
    await visit.click(".students .rows th");
    await visit.click("#edit-card");
    assert.equal(await focused(visit), "Maths");
    await press(visit, "ArrowUp", "ArrowUp");
    await page.keyboard.type("Ann\n");
    await press(visit, "Tab", "9", "9", "Enter");
    await visit.shows(".student-panel li span", /name: “Pupil 10” → “Ann”\n.*Maths: 10 → 99/);
    assert.equal(await focused(visit), "Art");
    await visit.isAccessible();
    await press(visit, "Escape");
    assert.equal(await focused(visit), "edit-card");
  });
});
