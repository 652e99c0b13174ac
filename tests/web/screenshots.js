/** Takes the pictures in docs/. Given a folder, it fills that with every view in both languages and widths instead. */
import { join } from "node:path";
import { launch } from "../support/browser.js";
import { ROOT } from "../support/tools.js";
import { walk } from "../support/views.js";

const [folder] = process.argv.slice(2);
const IN_DOCS = ["card-en-1360", "card-zh-1360", "judge-en-1360"];

for (const language of ["en", "zh"]) {
  const { open, close } = await launch("chromium", language);
  for (const width of folder ? [1360, 390] : [1360]) {
    const visit = await open({ width, height: 980 });
    if (folder && language === "zh" && width === 1360) await visit.click("#theme");
    await walk(visit, async (view) => {
      const name = `${view}-${language}-${width}`;
      const path = folder
        ? join(folder, `${name}.png`)
        : IN_DOCS.includes(name) && join(ROOT, `docs/${view}-${language}.png`);
      await visit.page.evaluate(() => document.activeElement.blur());
      await visit.page.evaluate(() => scrollTo(0, 0));
      await visit.page.mouse.move(0, 0);
      if (path) await visit.page.screenshot({ path, fullPage: Boolean(folder) || view === "judge" });
    });
  }
  await close();
}
