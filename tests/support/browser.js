/** Drives the built page from file://, as a user would. */
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { needs, ROOT, slow, TOOLS } from "./tools.js";
import { PATIENCE, Waiting } from "./waiting.js";

export const PAGE = pathToFileURL(join(ROOT, "dist/index.html")).href;
const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** With `sharesRenderer`, Chromium's tabs are one process, which then has the fonts and the compiled code ready. */
export async function launch(name, language = "en-US", { sharesRenderer = false } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "rankcard-browser-"));
  const chromium = {
    args: [
      ...["--disable-gpu", "--disable-quic", "--disable-component-update", `--accept-lang=${language}`],
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
      ...(sharesRenderer ? ["--process-per-site"] : []),
    ],
    downloadBehavior: { policy: "allow", downloadPath: folder },
  };
  const firefox = {
    browser: "firefox",
    extraPrefsFirefox: {
      "browser.download.dir": folder,
      "browser.download.folderList": 2,
      "browser.download.alwaysOpenPanel": false,
      "intl.accept_languages": language,
    },
  };
  const browser = await puppeteer.launch({
    executablePath: TOOLS[name].find(),
    protocolTimeout: 600000,
    ...{ chromium, firefox }[name],
  });
  // The first tab keeps that process alive.
  if (sharesRenderer) await (await browser.pages())[0].goto(PAGE);
  return {
    browser,
    open: (options) => Visit.start(browser, folder, options),
    async close() {
      await browser.close();
      rmSync(folder, { recursive: true });
    },
  };
}

class Visit extends Waiting {
  /** Requests, script errors and policy violations. There must be none. */
  incidents = [];

  static async start(browser, folder, { width = 1360, height = 900, url = PAGE, prepare } = {}) {
    const visit = Object.assign(new Visit(), { page: await browser.newPage(), folder });
    const { page, incidents } = visit;
    page.setDefaultTimeout(PATIENCE);
    page.on(
      "request",
      (request) => request.url() === url || /^(blob|data):/.test(request.url()) || incidents.push(request.url()),
    );
    page.on("pageerror", (error) => incidents.push(String(error)));
    page.on("console", (message) => message.type() === "error" && incidents.push(message.text()));
    await page.setViewport({ width, height });
    if (prepare) await page.evaluateOnNewDocument(prepare);
    await page.goto(url);
    // Rankcard's own page draws itself once its script is unpacked.
    await page.waitForFunction(() => document.querySelector("#app")?.childElementCount !== 0);
    await page.evaluate(() => {
      addEventListener("securitypolicyviolation", (event) => console.error(`policy: ${event.violatedDirective}`));
      // The real dialog would wait for a person.
      window.print = () => document.body.classList.add("printed");
    });
    return visit;
  }

  /** Waits for the first match. */
  find(selector) {
    return this.page.waitForSelector(selector);
  }

  async click(selector) {
    await (await this.find(selector)).click();
  }

  /** As with a person, the second click comes once the page is `redrawn`, and the next item is under the pointer. */
  async doubleClick(selector, redrawn) {
    await this.click(selector);
    await redrawn();
    const isOverAnother = (css) => document.querySelector(`${css}:hover`) !== null;
    await this.page.waitForFunction(isOverAnother, {}, selector);
    await this.page.mouse.down({ clickCount: 2 });
    await this.page.mouse.up({ clickCount: 2 });
  }

  holds(selector, value) {
    return this.eventually(async () => assert.equal(await this.page.$eval(selector, (box) => box.value), value));
  }

  async choose(name, value) {
    await this.page.waitForSelector(`select[name="${name}"]`);
    await this.page.select(`select[name="${name}"]`, value);
  }

  /** Replaces a box's text by typing, and leaves the box. */
  async enter(selector, text) {
    await this.page.waitForSelector(selector);
    await this.page.$eval(selector, (box) => {
      box.focus();
      box.select();
    });
    await this.page.keyboard.press("Backspace");
    await this.page.keyboard.type(text);
    await this.page.keyboard.press("Tab");
  }

  async press(modifier, key) {
    await this.page.keyboard.down(modifier);
    await this.page.keyboard.press(key);
    await this.page.keyboard.up(modifier);
  }

  /** Puts text on the real clipboard. */
  async copy(text) {
    await this.page.evaluate((copied) => {
      const copy = (event) => {
        event.clipboardData.setData("text/plain", copied);
        event.preventDefault();
      };
      addEventListener("copy", copy, { once: true });
    }, text);
    await this.press("Control", "c");
  }

  /** Over whatever the box holds. */
  async paste(text, selector = "#input") {
    await (await this.find(selector)).focus();
    await this.copy(text);
    await this.press("Control", "a");
    await this.press("Control", "v");
  }

  async upload(name, content, selector = "#input-file") {
    const path = content === undefined ? name : join(this.folder, name);
    if (content !== undefined) writeFileSync(path, content);
    await (await this.page.$(selector)).uploadFile(path);
  }

  /** `files` maps names to contents. */
  async chooseFiles(files, selector = "#input-file") {
    for (const [name, content] of Object.entries(files)) writeFileSync(join(this.folder, name), content);
    const input = await this.page.waitForSelector(selector);
    await input.uploadFile(...Object.keys(files).map((name) => join(this.folder, name)));
  }

  pressButton(label) {
    return this.click(`::-p-xpath(//button[normalize-space()="${label}"])`);
  }

  /** `type` is "dragover" or "drop". */
  drag(type, files) {
    return this.page.evaluate(
      (type, files) => {
        const dataTransfer = new DataTransfer();
        for (const [name, content] of Object.entries(files)) dataTransfer.items.add(new File([content], name));
        const details = { dataTransfer, bubbles: true, cancelable: true };
        document.querySelector("h1").dispatchEvent(new DragEvent(type, details));
      },
      type,
      files,
    );
  }

  texts(selector) {
    // This is polled, and puppeteer's $$eval would take a round trip for each element.
    return this.page.evaluate(
      (css) => Array.from(document.querySelectorAll(css), (each) => each.textContent),
      selector,
    );
  }

  async download(selector, name) {
    const bytes = await super.download(selector, name);
    await this.page.bringToFront();
    return bytes;
  }

  close() {
    return this.page.close();
  }

  /** No axe-core violation, and nothing wider than the screen. */
  async isAccessible() {
    await this.page.evaluate(`window.axe || (() => { ${AXE} })(); 0`);
    const found = await this.page.evaluate(async () => {
      const { violations } = await window.axe.run({ preload: false, resultTypes: ["violations"] });
      const overflow = document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
      return [...overflow, ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)];
    });
    assert.deepEqual(found, []);
  }
}

/** Each browser starts with its first test, and serves every file that this process has imported. */
const shared = new Map();

function share(start) {
  let launching;
  const browser = {
    suitesLeft: 0,
    async open(options) {
      launching ??= start();
      return (await launching).open(options);
    },
    async close() {
      const closing = launching;
      launching = undefined;
      await (await closing)?.close();
    },
  };
  // For when some suites are filtered out. Early versions of Node 20 call this only once nothing else is running.
  after(browser.close);
  return browser;
}

/** Declares tests for one browser. Each gets a fresh page, and fails on any incident. */
export function inBrowser(name, start, declare) {
  if (!shared.has(name)) shared.set(name, share(start));
  const browser = shared.get(name);
  browser.suitesLeft++;
  describe(name, (name === "chromium" ? needs : slow)(name), () => {
    after(() => --browser.suitesLeft || browser.close());
    declare((title, run, { skip, ...options } = {}) => {
      test(title, { skip }, async () => {
        const visit = await browser.open(options);
        try {
          await run(visit);
          assert.deepEqual(await visit.incidents, []);
        } finally {
          await visit.close();
        }
      });
    }, name);
  });
}

const launchForTests = (name) => launch(name, undefined, { sharesRenderer: name === "chromium" });

/** For flows that are the same in any browser. */
export const inChromium = (declare) => inBrowser("chromium", () => launchForTests("chromium"), declare);

/** For what browsers differ in: files, the clipboard, printing and very long tables. Firefox is among the slow tests. */
export function inBothBrowsers(declare) {
  for (const name of ["chromium", "firefox"]) inBrowser(name, () => launchForTests(name), declare);
}
