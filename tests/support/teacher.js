/**
 * The page without its views: the real store and the real worker, under Node. Tests use it as a teacher would, by
 * files and by the words on buttons, so they need not change when the state behind those does.
 */
import assert from "node:assert/strict";
import { File } from "node:buffer";
import { after } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { answerText, giveRole } from "../../wasm/markbook/index.js";
import { questionOf } from "../../web/state/doubts.js";
import { textSource } from "../../web/state/source.js";
import { en } from "../../web/text/en.js";
import { Worker } from "./worker.js";

// The build puts the worker's code here. The stand-in for Worker has it already.
globalThis.WORKER_SOURCE = gzipSync("").toString("base64");
globalThis.Worker = Worker;
const { engine } = await import("../../web/worker/client.js");
const { createStore } = await import("../../web/state/store.js");
const { sessionOf } = await import("../../web/state/session.js");
after(() => engine.stop());

/** They all have one date, so that only their names can put them in order. */
const asFiles = (files) =>
  Object.entries(files).map(([name, content]) => new File([content], name, { lastModified: 0 }));

/** The buttons under a refusal, of the whole exam or of each part. */
function fixesIn({ conflict, parts }) {
  if (conflict) return [...(conflict.asExams ? [conflict.asExams.answer] : []), ...conflict.answers];
  return parts.flatMap(({ refusal }) => refusal?.answers ?? []);
}

const labelOf = (answer) => answerText(answer, en);

/** One is at the page at a time, since there is one worker. */
export class Teacher {
  #actions;
  #session;
  #failure;
  #file = { name: "year.rankcard" };

  constructor() {
    // All that the views work out from the state is worked out at every change, as it would be for drawing them.
    const look = (state) => {
      try {
        this.#session = sessionOf({ state, actions: this.#actions });
      } catch (error) {
        // Thrown from here, it would reach the store, which might take it for a refusal.
        this.#failure ??= error;
      }
    };
    const { first, actions } = createStore(look);
    this.#actions = actions;
    look(first);
  }

  async #finish(action) {
    await action;
    do await pause(1);
    while (!this.#failure && (this.#session.progress || engine.busy));
    assert.ifError(this.#failure);
    return this;
  }

  /** Each of these takes the files' contents by their names. */
  drop = (files) => this.#take(files);
  replace = (files) => this.#take(files, "replace");
  add = (files) => this.#take(files, "more");
  addEarlier = (files) => this.#take(files, "earlier");
  #take = (files, intent) =>
    this.#finish(this.#actions.take(asFiles(files), { intent, newestLabel: en.exams.thisExam }));

  /** Types into a student's cell of the newest exam, and returns the code of any refusal. */
  async edit(id, field, column, typed) {
    const refusal = await this.#actions.editCell({ id, field, column }, typed);
    await this.#finish();
    return refusal?.code;
  }

  /** Presses Save in a browser that writes to a chosen file, and returns what was written. */
  async save() {
    const chunks = [];
    const createWritable = async () => new WritableStream({ write: (chunk) => void chunks.push(chunk) });
    this.#file.createWritable = createWritable;
    globalThis.showSaveFilePicker = async () => this.#file;
    await this.#finish(this.#actions.save()).finally(() => delete globalThis.showSaveFilePicker);
    assert.ifError(this.#session.saveRefusal);
    return Buffer.concat(chunks);
  }

  get isUnsaved() {
    return this.#session.isUnsaved;
  }

  get filesRefusal() {
    return this.#session.filesRefusal?.code;
  }

  paste = (text) => this.#finish(this.#actions.paste(textSource(text), en.exams.thisExam));
  setRules = (rules) => this.#finish(this.#actions.setRules(rules));
  undo = () => this.#finish(this.#actions.undo());
  redo = () => this.#finish(this.#actions.redo());

  change = (change) => this.#finish(this.#actions.change(change));

  /** What the page shows of how the files were read. */
  get outline() {
    return this.#session.outline;
  }

  get markbook() {
    return this.#session.markbook;
  }

  /** Files count from 0, and columns and rows from 1. */
  part = (file) => this.#session.newest.parts[file];
  setRole = (file, column, role) => this.change(giveRole(this.part(file), [column], role));
  leaveOutRow = (file, row) =>
    this.change({ type: "moveRows", part: this.part(file).ref, rows: [row], list: "skipRows" });
  remove = (file) => this.change(this.part(file).remove);

  /** Types over a cell, which shows `was`. */
  retype = (file, row, column, was, text) =>
    this.change({ type: "correctCell", part: this.part(file).ref, correction: { row, column, was, text } });

  /** Edits the pasted text in its box. */
  type = (text) => this.#finish(this.#actions.edit(textSource(text)));

  /** The open questions, each with its code, its words and its answers' labels. */
  get questions() {
    return this.#session.doubts.map((doubt) => ({
      code: doubt.code,
      words: questionOf(doubt, this.#session, en),
      answers: doubt.answers.map(labelOf),
      highlighted: doubt.answers.filter(({ isLikely }) => isLikely).map(labelOf),
    }));
  }

  answer(code, label) {
    const doubts = this.#session.doubts.filter((each) => each.code === code);
    return this.#press(
      doubts.flatMap(({ answers }) => answers),
      label,
    );
  }

  /** The codes of what stops the exam, or one of its files, from being read. */
  get refusals() {
    const { outcome, newest } = this.#session;
    const refusals = outcome?.refusal ? [outcome.refusal] : (newest?.parts.flatMap((part) => part.refusal ?? []) ?? []);
    return refusals.map(({ code }) => code);
  }

  get fixes() {
    return this.#session.newest ? fixesIn(this.#session.newest).map(labelOf) : [];
  }

  fix = (label) => this.#press(fixesIn(this.#session.newest), label);

  #press(answers, label) {
    const pressed = answers.find((answer) => labelOf(answer) === label) ?? assert.fail(`No button says ${label}.`);
    return this.change(pressed.change);
  }

  savedOptions = async () => (await engine.call("savedSettings")).options;

  get undoCount() {
    return this.#session.undos.length;
  }

  /** For each file of the newest exam, how many columns it has; 0 if it could not be laid out. */
  get widths() {
    return this.#session.newest?.parts.map(({ layout }) => layout?.columns.length ?? 0) ?? [];
  }

  /** All that the teacher would take away: the exams, the rules that are not the defaults, and every card. */
  async results() {
    const { outcome, outline } = this.#session;
    const asked = { questions: this.questions.map(({ code }) => code), refusals: this.refusals };
    if (!outcome?.summary) return { ...asked, exams: [], subjects: [], rules: {}, cards: [] };
    const { cards } = await engine.call("cards", {}, 0, outcome.summary.size);
    const { rules } = await engine.call("savedSettings");
    return {
      ...asked,
      exams: outline.exams.map(({ label }) => label),
      subjects: outcome.summary.subjects.map(({ name }) => name),
      rules,
      cards,
    };
  }
}
