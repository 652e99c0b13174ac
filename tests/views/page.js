/**
 * The whole page under Node: its real views, store and worker, in the document of document.js. It takes the same steps
 * as a visit in a browser. Whatever depends on layout, styles, focus or the real clipboard belongs in tests/web/.
 */
import assert from "node:assert/strict";
import { File, resolveObjectURL } from "node:buffer";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause, setImmediate as turn } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { ROOT } from "../support/tools.js";
import { Waiting } from "../support/waiting.js";
import { Worker } from "../support/worker.js";
import { Control, Document, Element } from "./document.js";

const [{ text: SCRIPT }] = buildSync({
  entryPoints: [join(ROOT, "web/main.jsx")],
  bundle: true,
  write: false,
  jsx: "automatic",
  jsxImportSource: "preact",
  // The stand-in for Worker has the worker's code already.
  define: { WORKER_SOURCE: JSON.stringify(gzipSync("").toString("base64")), LICENCES: '""' },
}).outputFiles;

class IdleObserver {
  observe() {}
  disconnect() {}
}

class Visit extends Waiting {
  document = new Document();
  /** What was last copied. */
  clipboard = "";
  #workers = [];
  #timers = [];

  /** The script gets its globals as arguments, so that other tests in this process see no browser. */
  constructor() {
    super();
    const { window } = this.document;
    const globals = {
      document: this.document,
      addEventListener: window.addEventListener.bind(window),
      removeEventListener: window.removeEventListener.bind(window),
      navigator: {
        languages: ["en"],
        clipboard: { writeText: async (clipboard) => Object.assign(this, { clipboard }) },
      },
      Worker: this.#workerClass(),
      setTimeout: (...args) => {
        this.#timers.push(setTimeout(...args));
        return this.#timers.at(-1);
      },
      requestAnimationFrame: setImmediate,
      cancelAnimationFrame: clearImmediate,
      matchMedia: () => ({ matches: false, addEventListener() {}, removeEventListener() {} }),
      getComputedStyle: () => ({}),
      print() {},
      innerHeight: 900,
      MutationObserver: IdleObserver,
      ResizeObserver: IdleObserver,
      DragEvent: class {},
      FormData: class extends Map {
        constructor(form) {
          super(form.querySelectorAll("input").map((box) => [box.getAttribute("name"), box.value]));
        }
      },
      File,
      Element,
      HTMLElement: Element,
      HTMLInputElement: Control,
    };
    new Function(...Object.keys(globals), SCRIPT)(...Object.values(globals));
  }

  #workerClass() {
    const workers = this.#workers;
    return class extends Worker {
      constructor() {
        super();
        workers.push(this);
      }
    };
  }

  /** Waits for the worker, and for the effects of the views, which Preact puts off for a frame. */
  async settle() {
    const isBusy = () => this.#workers.some(({ unanswered }) => unanswered.size);
    for (let quiet = 0; quiet < 2; quiet = isBusy() ? 0 : quiet + 1) await pause(1);
    assert.deepEqual(this.#unexpectedFailures(), []);
  }

  /** A guard catches what a view throws, so a test would otherwise only see something missing. */
  #unexpectedFailures() {
    return this.expectsFailure ? [] : this.texts(".failure");
  }

  close() {
    for (const worker of this.#workers) worker.terminate();
    for (const timer of this.#timers) clearTimeout(timer);
  }

  texts(selector) {
    return this.document.querySelectorAll(selector).map((element) => element.textContent);
  }

  /** Waits for the first match. */
  find(selector) {
    return this.eventually(() => this.document.querySelector(selector) ?? assert.fail(`Nothing is ${selector}.`));
  }

  holds(selector, value) {
    return this.eventually(async () => assert.equal((await this.find(selector)).value, value));
  }

  async #press(element) {
    await this.eventually(() => assert.ok(!element.disabled, `“${element.textContent}” is disabled.`));
    const hiding = element.ancestors.filter((each) => each.matches("details") && !each.open);
    assert.ok(hiding.length <= (element.matches("summary") ? 1 : 0), `“${element.textContent}” is folded away.`);
    element.focus();
    element.click();
    await this.settle();
  }

  async click(selector) {
    await this.#press(await this.find(selector));
  }

  async pressButton(label) {
    const labelled = () => this.document.querySelectorAll("button").find((each) => each.textContent.trim() === label);
    await this.#press(await this.eventually(() => labelled() ?? assert.fail(`No button says ${label}.`)));
  }

  async choose(name, value) {
    await this.find(`select[name="${name}"] [value="${value}"]`);
    Object.assign(await this.find(`select[name="${name}"]`), { value }).fire("change");
    await this.settle();
  }

  /** Puts text in place of a box's selection, unless the page refuses it. */
  async #insert(box, data, inputType) {
    if (box.readOnly || !box.fire("beforeinput", { data, inputType })) return;
    const { value, selectionStart, selectionEnd } = box;
    box.value = value.slice(0, selectionStart) + data + value.slice(selectionEnd);
    box.setSelectionRange(selectionStart + data.length, selectionStart + data.length);
    box.fire("input", { data, inputType });
    await turn();
  }

  /** Types at a box's caret, or over the characters from `start` to `end`. With no text it deletes those. */
  async type(selector, text, start, end = start) {
    const box = await this.find(selector);
    box.focus();
    if (start !== undefined) box.setSelectionRange(start, end);
    await this.#insert(box, text, text ? "insertText" : "deleteContentBackward");
    await this.settle();
  }

  /** Replaces a box's text, and leaves the box. In a box of one line, a line break at the end is Enter. */
  async enter(selector, text) {
    const box = await this.find(selector);
    const pressesEnter = box.matches("input") && text.endsWith("\n");
    box.focus();
    box.setSelectionRange(0, box.value.length);
    await this.#insert(box, "", "deleteContentBackward");
    await this.#insert(box, pressesEnter ? text.slice(0, -1) : text, "insertText");
    box.fire("change");
    await turn();
    if (pressesEnter) box.closest("form")?.fire("submit");
    box.blur();
    await this.settle();
  }

  /** Over whatever the box holds. */
  async paste(text, selector = "#input") {
    const box = await this.find(selector);
    box.focus();
    box.setSelectionRange(0, box.value.length);
    if (box.fire("paste", { clipboardData: { getData: () => text, files: [] } }))
      await this.#insert(box, text, "insertFromPaste");
    await this.settle();
  }

  /** `files` maps names to contents. They all have one date, so that only their names can put them in order. */
  async chooseFiles(files, selector = "#input-file") {
    const picker = await this.find(selector);
    picker.files = Object.entries(files).map(([name, content]) => new File([content], name, { lastModified: 0 }));
    picker.fire("change");
    await this.settle();
  }

  upload(name, content, selector) {
    return this.chooseFiles({ [name]: content }, selector);
  }

  async drop(name, content) {
    this.document.body.fire("drop", { dataTransfer: { getData: () => "", files: [new File([content], name)] } });
    await this.settle();
  }

  /** Presses a button, and returns the file that it saves. */
  async download(selector, name) {
    const { downloads } = this.document;
    downloads.clear();
    await this.click(selector);
    await this.eventually(() => assert.deepEqual([...downloads.keys()], [name]));
    return Buffer.from(await resolveObjectURL(downloads.get(name)).arrayBuffer());
  }
}

/** Declares a test, which gets a fresh page. */
export function flow(title, run, { skip } = {}) {
  test(title, { skip }, async () => {
    const visit = new Visit();
    try {
      await visit.settle();
      await run(visit);
    } finally {
      visit.close();
    }
  });
}
