/** Takes the pictures in docs/. Given a folder, it fills that with every view in both languages and widths instead. */
import { join } from "node:path";
import { launch } from "../support/browser.js";
import { ROOT } from "../support/tools.js";
import { walk } from "../support/views.js";

const [folder] = process.argv.slice(2);
const IN_DOCS = ["card-en-1360", "card-zh-1360", "progress-en-1360", "progress-zh-1360", "judge-en-1360"];

for (const language of ["en", "zh"]) {
  const { open, close } = await launch("chromium", language);
  for (const width of folder ? [1360, 390] : [1360]) {
    const start = async () => {
      const visit = await open({ width, height: 980 });
      if (folder && language === "zh" && width === 1360) await visit.click("#theme");
      return visit;
    };
    const take = async ({ page }, view) => {
      const name = `${view}-${language}-${width}`;
      const path = folder
        ? join(folder, `${name}.png`)
        : IN_DOCS.includes(name) && join(ROOT, `docs/${view}-${language}.png`);
      await page.evaluate(() => document.activeElement.blur());
      await page.evaluate(() => scrollTo(0, 0));
      await page.mouse.move(0, 0);
      if (path) await page.screenshot({ path, fullPage: Boolean(folder) || view !== "card" });
    };
    const visit = await start();
    await walk(visit, (view) => take(visit, view));
    const year = await start();
    await year.click("#sample-year");
    await year.click(".students .rows tr:nth-child(5) th");
    await year.page.waitForSelector(".card td.change");
    await take(year, "progress");
  }
  await close();
}
