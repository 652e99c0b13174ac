/** A ranked table in the core, and all that the API, the command and the page ask of it. */
import { FIELD, FORMAT, NONE, withNewCore } from "../engine/core.js";
import { notice, RankcardError } from "../text/errors.js";
import { noticesValidUnder } from "./agreement.js";
import { withSubjectsNamed } from "./carried-rules.js";
import { fullMarksOfComponents, withComponents } from "./components.js";
import {
  allowedSortKeys,
  areInRankOrder,
  hiddenWithRanks,
  NOTHING_HIDDEN,
  shownEdits,
  shownIdNotices,
  shownNotices,
  shownScoring,
  shownStatistics,
} from "./hidden-ranks.js";
import { withLinesOfCutoffs } from "./meeting-rules.js";
import { hasOwnIds, indexOfName, withoutHashes } from "./names.js";
import { isPassGrade } from "./presets.js";
import { receiptOf } from "./receipt.js";
import { cutoffNames, rulesStruct, scoringStruct } from "./rule-structs.js";
import {
  DEFAULT_RULES,
  fullMarksOf,
  namesOf,
  noticesOfLoss,
  rulesForSubjects,
  rulesInForce,
  scaledFullMarks,
  trackIndex,
  tracksOf,
} from "./rules.js";
import { requireCutoffLines, scoringNotices, scoringOf } from "./scoring-report.js";
import { Selector } from "./selector.js";
import { settingsOf } from "./settings.js";

/**
 * @import { Notice, Rules, RulesInForce } from "../index.js"
 * @import { AnyRules } from "./rules.js"
 * @import { Sealed } from "./sealed.js"
 * @typedef {import("../engine/outputs.js").CardWithTies} CardWithTies
 * @typedef {import("../engine/outputs.js").Answer} Answer
 * @typedef {import("./selector.js").Selected} Selected
 * @typedef {import("./selector.js").Selection} Selection
 */

/**
 * How students are written. Nothing here shows what the rule `hideRanks` hides, but for `keepIds`.
 * @typedef {object} Style
 * @property {number} [maxBytes] Writing stops after the student who passes this size.
 * @property {boolean} [selected] The students are those of the last selection, in its order.
 * @property {boolean} [ranks] False leaves out the ranks themselves, and nothing else.
 * @property {boolean} [ids] False leaves out the IDs.
 * @property {boolean} [keepIds] Even hidden IDs are written, for a caller that needs them to find a student again.
 * @property {boolean} [progress] Each student's marks and ranks in every exam are written in place of the card.
 * @property {boolean} [overallFirst] A table has the overall before the subjects.
 * @property {boolean} [overallAlone] A table has no subject's rank, and no best rank, strengths or weaknesses.
 * @property {boolean} [forReading] A table spells every absence. A worksheet spells a failing grade too, lists
 *   subjects as its language does, and shows the signs of margins and changes.
 * @property {string} [takenIn] A table has only the subjects that somebody in this group takes.
 * @property {(keyof typeof FIELD)[]} [without] Fields that a table leaves out, but not from a subject or a subtotal. The
 *   best subject goes with the best rank, and the weaknesses with the strengths.
 * @property {(keyof typeof FIELD)[]} [subjectsWithout] Fields that it leaves out of those.
 * @property {boolean} [ties] Cards say whether each rank is shared.
 * @property {number} [places] The decimal places of the overall on a card.
 * @property {number} [firstRow] The number of the first student's row in a worksheet.
 * @property {{ overall: string, absent: string, passed: string, failed: string, listSeparator?: string }} [words]
 */

/** The statistics of about this many columns make a text that is quick to parse and to pass on. */
const STATISTICS_AT_ONCE = 500;
/** All the cards together might not fit in one string, so they are parsed in pieces of this size. */
const JSON_PIECE_BYTES = 2 ** 22;
/** Sorting more names than this by a language's rules would take seconds. */
const MOST_COLLATED = 200000;
/** The first so many rows are enough to tell whether a sheet is in order of rank. */
const ROWS_TO_TELL_ORDER = 200;
/** The formats that have an item for each student. */
const STUDENT_FORMATS = ["cards", "csv", "sheet-xml"];
const FIELD_NAMES = new Map(
  Object.entries(FIELD).map(([name, value]) => [value, /** @type {keyof typeof FIELD} */ (name)]),
);

/**
 * A bit for each of `names` that is in `chosen`.
 * @param {readonly string[]} names
 * @param {readonly string[]} chosen
 */
const maskOf = (names, chosen) =>
  names.reduce((mask, name, at) => (chosen.includes(name) ? mask | (1 << at) : mask), 0);

/** @param {(keyof typeof FIELD)[]} [fields] */
const maskOfFields = (fields = []) => fields.reduce((mask, field) => mask | (1 << FIELD[field]), 0);

/** Cards, columns, selections and statistics all leave out what the rule `hideRanks` hides: see hidden-ranks.js. */
export class Ranking {
  rules = DEFAULT_RULES;
  /**
   * What the rules came to. For showing, use `shownScoring`.
   * @type {import("./scoring-report.js").Scoring}
   */
  scoring = {
    electives: [],
    scaled: [],
    tracks: [],
    cutoffs: [],
    highest: [],
    sources: [],
    withOverall: 0,
  };
  /**
   * comparing.js sets this, when the ranking is compared with earlier exams.
   * @type {import("./earlier-exams.js").EarlierExams | undefined}
   */
  earlierExams;
  /**
   * What reading those exams gave notice of.
   * @type {Notice[]}
   */
  earlierNotices = [];
  /**
   * The rules as they were given, less those left to their defaults.
   * @type {Rules}
   */
  #given = {};
  /** @type {Notice[]} */
  #scoringNotices = [];
  /** @type {Notice[]} */
  #hidingNotices = [];
  /**
   * What the rules lost by the last change, if that was of the components.
   * @type {Notice[]}
   */
  #lossNotices = [];
  /** @type {Map<string, number> | undefined} */
  #groupIndexes;
  #hidden = NOTHING_HIDDEN;
  #selector;
  /** The table, with the subjects that the rules make of its columns. */
  #composed;

  /**
   * @param {import("../engine/core.js").Core} core
   * @param {Sealed} sealed
   * @param {Rules} rules
   */
  constructor(core, sealed, rules) {
    this.core = core;
    this.sealed = sealed;
    this.#selector = new Selector(core, sealed);
    this.layout = sealed.layout;
    this.#composed = withComponents(sealed, null);
    this.extras = sealed.extras;
    this.size = sealed.students;
    this.queries = sealed.queries;
    this.numericIds = sealed.numericIds;
    this.idSource = sealed.idSource;
    this.hasNames = sealed.hasNames;
    this.hasGroups = sealed.hasGroups;
    if (this.layout.kind === "judge") this.rules = { ...DEFAULT_RULES, median: "upper" };
    this.#applyRules(rules);
  }

  /** Those that the rules make of the table's columns. `sealed.subjects` has the columns themselves. */
  get subjects() {
    return this.#composed.subjects;
  }

  /** Whether the marks are the year's result, and not the newest exam's. */
  get isYear() {
    return Boolean(this.rules.terms) && Number(this.earlierExams?.labels.length) > 1;
  }

  /** The labels of the exams, the newest last; or none, if there is no progress to show. */
  get examsOfProgress() {
    const labels = this.earlierExams?.labels ?? [];
    return labels.length > 1 && !this.isYear ? labels : [];
  }

  /**
   * @param {import("./rule-structs.js").AnyRulesInForce} rules
   * @param {Rules} [given] The rules that were chosen, and so settle their doubts.
   * @param {Sealed} [composed] The table under those rules.
   */
  #rank(rules, given = this.#given, composed = this.#composed) {
    // The figures of a paper's many questions need no ranks within classes, so those wait until a card is wanted.
    const defersGroups = rules.questions;
    const scoring = { ...scoringStruct(rules, composed), ...this.earlierExams?.linksAndTerms, defersGroups };
    const ranked = this.core.rank(rulesStruct(rules, composed.subjects), scoring);
    this.#selector.forget();
    this.#hidden = rules.hideRanks ? hiddenWithRanks(rules, this.sealed) : NOTHING_HIDDEN;
    this.scoring = scoringOf(ranked, rules, composed);
    this.#scoringNotices = scoringNotices(ranked, this.scoring, rules, composed, given);
  }

  /**
   * What some rules say of the subjects and the cut-offs that remain after some changes.
   * @param {Rules} before
   * @param {Rules} changes
   */
  #keptUnder(before, changes) {
    const rules = withLinesOfCutoffs(before, changes.cutoffs);
    if (!("components" in changes)) return { rules, gone: [], heldSubtotals: [] };
    const named = { ...withSubjectsNamed(rules, this.subjects), components: changes.components };
    const ofComponents = fullMarksOfComponents(rules.components);
    if (ofComponents && !Array.isArray(named.fullMarks)) named.fullMarks = { ...ofComponents, ...named.fullMarks };
    return rulesForSubjects(named, this.sealed);
  }

  /**
   * @param {Rules} changes
   * @param {boolean} [needsLines] Whether a cut-off that comes to no line is refused.
   */
  #applyRules(changes, needsLines = false) {
    const rules = rulesInForce(
      { ...this.rules, ...this.#keptUnder(this.rules, changes).rules, ...changes },
      this.sealed,
    );
    // A rule that is being replaced loses nothing. The old components still give their full marks.
    const unchanged = Object.entries(this.#given).filter(([rule]) => rule === "components" || !(rule in changes));
    const kept = this.#keptUnder(Object.fromEntries(unchanged), changes);
    const given = { ...kept.rules, ...changes };
    const composed = withComponents(this.sealed, rules.components);
    // Whatever an earlier exam may refuse is refused here, before anything has changed.
    const rankEarlier = this.earlierExams?.prepare(rules, given, composed);
    rankEarlier?.();
    this.#rank(rules, given, composed);
    if (needsLines) requireCutoffLines(this.scoring);
    this.rules = rules;
    this.#given = given;
    if (Object.keys(changes).length) this.#lossNotices = noticesOfLoss(kept);
    this.#composed = composed;
    this.#hidingNotices = rules.hideRanks ? this.#noticesOfHiding() : [];
  }

  /** Notes of what the rule `hideRanks` cannot hide. */
  #noticesOfHiding() {
    if (this.layout.kind === "judge")
      return [notice("layout-options-unused", { option: "hideRanks", reason: "lines" })];
    if (this.#hidden.ids) return [];
    const cards = this.#withHidden(NOTHING_HIDDEN, () => this.list(0, ROWS_TO_TELL_ORDER));
    return shownIdNotices(cards, this.sealed);
  }

  /**
   * Changes these rules. If one is refused, nothing has changed.
   * @param {Rules} changes
   */
  setRules(changes) {
    try {
      this.#applyRules(changes, "cutoffs" in changes);
    } catch (error) {
      // Any other refusal comes before the core has given up its old ranks, unless an earlier exam was ranked first.
      const { code, params } = /** @type {RankcardError} */ (error);
      const mayHaveLostRanks = ["out-of-memory", "large-sum"].includes(code) || params?.reason === "no-one-line";
      if (mayHaveLostRanks || this.earlierExams) this.#applyRules({});
      throw error;
    }
  }

  /**
   * Stops work that is done in steps if the rules have changed, so that it never mixes two rankings.
   * @param {RulesInForce} rules Those that the work started under.
   */
  requireRules(rules) {
    if (this.rules !== rules) throw new RankcardError("rules-changed");
  }

  /** All of them, for deciding what to ask or refuse. For showing, use `shownNotices`. */
  get notices() {
    const ofReading = noticesValidUnder([...this.earlierNotices, ...this.sealed.notices], this.rules);
    const ofRules = [...this.#lossNotices, ...this.#scoringNotices, ...this.#hidingNotices];
    return [...ofReading, ...ofRules, ...(this.earlierExams?.notices ?? [])];
  }

  /** The few facts by which a misreading would be noticed. */
  get receipt() {
    const { notices, agreedBeforeEdits = [] } = this.sealed;
    return receiptOf(this, noticesValidUnder([...notices, ...agreedBeforeEdits], this.rules));
  }

  get shownNotices() {
    return shownNotices(this.notices, { hideRanks: this.#hidden.ranks }, this.sealed);
  }

  get shownScoring() {
    return shownScoring(this.scoring, this.#hidden);
  }

  get shownEdits() {
    return shownEdits(this.sealed.edits ?? [], this);
  }

  /** What is left out just now. */
  get hidden() {
    return this.#hidden;
  }

  /** Whether an ID is worth showing beside a name. One that Rankcard made up never is. */
  get showsIds() {
    return !this.#hidden.ids && !(this.hasNames && this.idSource === "made-up");
  }

  /** If the IDs are only a column of serial numbers, its header, which may be empty. */
  get serialHeader() {
    const { layout, idSource } = this;
    return idSource === "serial" && layout.kind === "sheet" ? layout.columns[layout.id[0] - 1].header : undefined;
  }

  /** The keys that students may be sorted by, or undefined for any. */
  get sortKeys() {
    return allowedSortKeys(this.#hidden);
  }

  /**
   * An export with `ranks: false` keeps its rows and its other columns. This is the note for when those give places away.
   * @param {{ sortBy?: Selection["sortBy"], isReport?: boolean }} [exported] A report lists students as a register.
   * @returns {Notice[]}
   */
  noRanksNotices({ sortBy, isReport = false } = {}) {
    if (this.#hidden.ranks) return [];
    const { cutoffs, extras } = hiddenWithRanks(this.rules, this.sealed);
    const isSheetInOrder = areInRankOrder(this.list(0, ROWS_TO_TELL_ORDER));
    const isSortedByRank = sortBy !== undefined && !["row", "id", "name", "group"].includes(String(sortBy));
    // Sorting by name moves the rows, but each keeps the ID that numbered it.
    const showsSheetOrder = sortBy !== "name" || Boolean(this.sealed.idsShowOrder);
    const showsOrder = !isReport && (isSortedByRank || (isSheetInOrder && showsSheetOrder));
    const names = [...cutoffs, ...extras];
    if (!showsOrder && !names.length) return [];
    return [notice("order-shows", showsOrder ? { reason: "rows", names } : { names })];
  }

  /** Each subject's full marks, on the scale that its marks are shown in. */
  get fullMarks() {
    return scaledFullMarks(this.rules, this.subjects);
  }

  /** The same before any scaling. */
  get rawFullMarks() {
    return fullMarksOf(this.rules, this.subjects);
  }

  /**
   * What rules can name.
   * @returns {import("./rules.js").Ruled}
   */
  get ruled() {
    const { subjects, sources, tracks, hasGroups, exams, extras } = this.#composed;
    return { subjects, sources, tracks, hasGroups, exams, extras };
  }

  /**
   * The table as a value that needs no core, for comparing with other exams.
   * @param {string} label
   * @returns {import("./earlier-exams.js").Exam}
   */
  asExam(label) {
    const { sealed } = this;
    this.core.packTable();
    return { label, packed: this.core.bytes(), hasIds: hasOwnIds(sealed, sealed.options), sealed };
  }

  get settings() {
    return settingsOf({ ...this.sealed, subjects: this.subjects }, this.rules);
  }

  /**
   * Does some work under other rules.
   * @template T
   * @param {AnyRules} changes
   * @param {() => T} work
   */
  withTemporaryRules(changes, work) {
    try {
      this.#rank({ ...this.rules, ...changes });
      return work();
    } finally {
      this.#rank(this.rules);
    }
  }

  /**
   * Does some work as if the rule `hideRanks` were on. Nothing is ranked again.
   * @template T
   * @param {() => T} work
   */
  withRanksHidden(work) {
    return this.#withHidden(hiddenWithRanks(this.rules, this.sealed), work);
  }

  /**
   * @template T
   * @param {import("./hidden-ranks.js").Hidden} hidden
   * @param {() => T} work
   */
  #withHidden(hidden, work) {
    const before = this.#hidden;
    this.#hidden = hidden;
    try {
      return work();
    } finally {
      this.#hidden = before;
    }
  }

  /**
   * The one place where a style reaches the core, so that what is hidden is hidden in every format.
   * @param {Style} style
   */
  #coreStyle({ ranks = true, ids = true, keepIds = false, places = 4, progress, words, ...table }) {
    const hidden = this.#hidden;
    return {
      places,
      progress,
      overallFirst: table.overallFirst,
      overallAlone: table.overallAlone,
      forReading: table.forReading,
      oneGroup: table.takenIn === undefined ? 0 : this.groupIndex(table.takenIn) + 1,
      hiddenFields: maskOfFields(table.without),
      hiddenSubjectFields: maskOfFields(table.subjectsWithout),
      firstRow: table.firstRow,
      statuses: true,
      absentWord: words?.absent,
      passedWord: words?.passed,
      failedWord: words?.failed,
      lowestGradePasses: table.forReading && isPassGrade(this.rules.grades?.at(-1)?.name ?? ""),
      listSeparator: table.forReading ? words?.listSeparator : undefined,
      hideRanks: !ranks || hidden.ranks,
      hideIds: !ids || (hidden.ids && !keepIds),
      hideTrack: hidden.track,
      hiddenCutoffs: maskOf(cutoffNames(this.rules), hidden.cutoffs),
      hiddenExtras: maskOf(this.extras, [...hidden.extras, this.sealed.comparedExtra ?? []].flat()),
    };
  }

  /**
   * Writes items to the core's output, and returns their number.
   * @param {keyof typeof FORMAT} format
   * @param {number} from
   * @param {number} count
   * @param {Style} [style]
   */
  write(format, from, count, style = {}) {
    // Students who were not selected would come in the sheet's order.
    const needsRegister = this.#hidden.ranks && !style.selected && STUDENT_FORMATS.includes(format);
    if (needsRegister) this.select({});
    const coreStyle = this.#coreStyle(style);
    const range = {
      format: FORMAT[format],
      from: Math.min(from, NONE),
      count: Math.min(count, NONE),
      maxBytes: style.maxBytes ?? NONE,
      selected: style.selected || needsRegister,
      hideRanks: coreStyle.hideRanks,
      showTies: style.ties,
      overallName: style.words?.overall,
    };
    return this.core.write(range, coreStyle);
  }

  /**
   * The columns of the table that `write` gives in this style.
   * @param {Style} [style]
   * @returns {import("../export/columns.js").TableColumn[]}
   */
  columns(style = {}) {
    /**
     * The index of any other field is a subject's.
     * @type {Partial<Record<keyof typeof FIELD, string[]>>}
     */
    const namesByField = { cutoff: cutoffNames(this.rules), extra: this.extras };
    const names = this.columnNames;
    const coreStyle = this.#coreStyle(style);
    return this.core
      .listColumns(coreStyle.hideRanks, coreStyle)
      .map(({ field: code, index = null, exam, component }) => {
        const field = /** @type {keyof typeof FIELD} */ (FIELD_NAMES.get(code));
        const subtotal = namesByField[field] || index === null ? -1 : index - this.subjects.length - 1;
        return {
          field,
          subject: namesByField[field] || subtotal >= 0 ? null : index,
          name: index === null ? null : (namesByField[field] ?? names)[index],
          ...(subtotal >= 0 && { subtotal }),
          ...(exam !== undefined && { exam, label: this.earlierExams?.labels[exam] }),
          ...(component !== undefined && this.#componentColumn(Number(index), component)),
        };
      });
  }

  /**
   * A component is headed by its own name, and a term by its subject's and its label.
   * @param {number} subject
   * @param {number} component
   */
  #componentColumn(subject, component) {
    if (this.isYear) return { component, label: this.earlierExams?.labels[component] };
    return { component, name: this.subjects[subject].components?.[component].name ?? null };
  }

  /**
   * Writes items of JSON, and parses them.
   * @param {Parameters<Ranking["write"]>} range
   * @returns {any[]}
   */
  #parsed(...range) {
    this.write(...range);
    return JSON.parse(`[${this.core.text()}]`);
  }

  /**
   * A row of text cells, escaped as the students' rows are.
   * @param {"csv" | "sheet-xml"} format
   * @param {string[]} cells
   */
  textRow(format, cells) {
    this.core.writeTextRow(FORMAT[format], cells);
    return this.core.text();
  }

  /** The judge's output. */
  lines(from = 0, count = NONE) {
    this.write("lines", from, count);
    return this.core.ascii();
  }

  /**
   * @param {number} from The first query, from 0.
   * @param {number} count
   * @param {number} [places] The decimal places of the average.
   */
  answers(from, count, places = 4) {
    return this.core.answers(from, count, places);
  }

  /**
   * @param {number} query
   * @param {number} [places]
   * @returns {Answer | undefined}
   */
  answer(query, places) {
    return this.answers(query, 1, places)[0];
  }

  /**
   * Refuses a line of output that there is no query for.
   * @param {readonly (number | string)[]} lines Their numbers, from 1.
   */
  requireLines(lines) {
    const missing = lines.find((line) => Number(line) < 1 || Number(line) > this.queries);
    if (missing !== undefined)
      throw new RankcardError("unknown-line", { text: String(missing), expected: this.queries });
  }

  /** Which problem judge input is for. */
  get problem() {
    return /** @type {import("../index.js").JudgeLayout} */ (this.layout).problem;
  }

  /**
   * A student's card, or null.
   * @param {string} id
   * @param {Style} [style]
   */
  query(id, style = {}) {
    return this.core.query(withoutHashes(id, this.sealed), style.ties ?? false, this.#coreStyle(style));
  }

  /**
   * Each group's index in the core, by its name.
   * @returns {Map<string, number>}
   */
  #groups() {
    this.#groupIndexes ??= new Map(this.#parsed("groups", 0, NONE).map((name, index) => [name, index]));
    return this.#groupIndexes;
  }

  /** In the order of their first students, unless ranks are hidden: that would tell which class has the best. */
  get groups() {
    return this.#hidden.ranks ? this.sortedGroups : [...this.#groups().keys()];
  }

  /** In the order that people count them. */
  get sortedGroups() {
    return this.core.sortedGroups();
  }

  /**
   * The locale that the page and registers sort names in, whatever their language. It puts Chinese names in order of
   * pinyin, and Latin ones as English does.
   */
  get nameLocale() {
    return this.size > MOST_COLLATED ? undefined : "zh";
  }

  /**
   * Its index in the core, or NONE for all the groups.
   * @param {string | undefined} group
   */
  groupIndex(group) {
    if (group === undefined) return NONE;
    const index = this.#groups().get(group) ?? indexOfName([...this.#groups().keys()], group);
    if (index < 0) throw new RankcardError("unknown-group", { text: group });
    return index;
  }

  /** @param {string | undefined} track */
  trackIndex(track) {
    return track === undefined ? undefined : trackIndex(tracksOf(this.rules, this.sealed), track);
  }

  /** The core's columns, by name: the subjects, null for the overall, and then the subtotals. */
  get columnNames() {
    return [...namesOf(this.subjects), null, ...Object.keys(this.rules.subtotals ?? {})];
  }

  /** @param {string | null} name One of `columnNames`, which a call that waited may no longer be. */
  columnIndex(name) {
    const index = this.columnNames.indexOf(name);
    if (index < 0) throw new RankcardError("rules-changed");
    return index;
  }

  /** The names of the cut-offs that are not hidden. */
  get shownCutoffs() {
    return cutoffNames(this.rules).filter((name) => !this.#hidden.cutoffs.includes(name));
  }

  /** @param {string} name */
  cutoffIndex(name) {
    return cutoffNames(this.rules).indexOf(name);
  }

  /**
   * Chooses and orders the students that a `selected` style writes.
   * @param {Selection} selection
   */
  select(selection) {
    const { sortBy = "row", group, track } = selection;
    if (this.sortKeys?.includes(String(sortBy)) === false)
      throw new RankcardError("hidden-order", { text: String(sortBy) });
    const asRegister = selection.asRegister || this.#hidden.ranks;
    const hideIds = selection.hideIds || this.#hidden.ids;
    if (selection.passed !== undefined && !this.rules.pass) throw new RankcardError("no-pass-rule");
    const locale = selection.locale ?? (asRegister ? this.nameLocale : undefined);
    return this.#selector.select(
      { ...selection, asRegister, hideIds, locale },
      { group: this.groupIndex(group), track: this.trackIndex(track) },
      this.#sortable,
    );
  }

  get #sortable() {
    return {
      subjects: namesOf(this.subjects),
      subtotals: Object.keys(this.rules.subtotals ?? {}),
      cutoffs: cutoffNames(this.rules),
    };
  }

  /**
   * Refuses a key that has nothing to sort these students by. `select` would leave them in the order that they have.
   * @param {Selection["sortBy"]} sortBy
   */
  requireOrder(sortBy = "row") {
    const has = {
      names: this.hasNames,
      groups: this.hasGroups,
      tracks: this.scoring.tracks.length > 0,
      "earlier-exams": this.examsOfProgress.length > 0,
    };
    const reason = this.#selector.needsOf(sortBy, this.#sortable).find((need) => !has[need]);
    if (reason) throw new RankcardError("no-order", { text: String(sortBy), reason });
  }

  /**
   * @param {number} from
   * @param {number} count
   * @param {Style} [style]
   * @returns {CardWithTies[]} They have the ties only if the style asks.
   */
  selectedCards(from, count, style) {
    return this.list(from, count, { ...style, selected: true });
  }

  /**
   * Cards, or entries of progress.
   * @param {number} from
   * @param {number} count
   * @param {Style} [style]
   */
  list(from, count, style) {
    /** @type {any[]} */
    const items = [];
    while (items.length < count) {
      const piece = this.#parsed("cards", from + items.length, count - items.length, {
        ...style,
        maxBytes: JSON_PIECE_BYTES,
      });
      if (!piece.length) break;
      for (const item of piece) items.push(item);
    }
    return items;
  }

  /**
   * The statistics of everyone, or of a class, a track, or a class within a track.
   * @param {string} [group]
   * @param {number} [places] Each figure is rounded to these decimal places, once.
   * @param {string} [track]
   */
  stats(group, places = 6, track = undefined) {
    const all = this.core.statistics(this.groupIndex(group), this.trackIndex(track) ?? NONE, places);
    const stats = shownStatistics(all, this.#hidden);
    return { ...stats, subjects: this.subjects.map(({ name }, s) => Object.assign({ name }, stats.subjects[s])) };
  }

  /**
   * The statistics of each of `groups`, with its `name`, as JSON arrays of a few at a time.
   * @param {number} places
   * @param {boolean} histograms
   */
  *groupStatsJson(places, histograms) {
    if (this.#hidden.ranks) {
      for (const group of this.groups) {
        this.core.groupStats(this.groupIndex(group), 1, places, histograms);
        const [stats] = JSON.parse(this.core.text());
        yield JSON.stringify([shownStatistics(stats, this.#hidden)]);
      }
      return;
    }
    const step = Math.ceil(STATISTICS_AT_ONCE / (this.subjects.length + 1));
    for (let from = 0; from < this.#groups().size; from += step) {
      this.core.groupStats(from, step, places, histograms);
      yield this.core.text();
    }
  }

  /**
   * How many students have each whole mark, of the overall, a subject or a subtotal, and how many have at least that. A cumulative
   * count is a rank by another name, so there are none while ranks are hidden.
   * @param {{ column?: string | null, group?: string, track?: string }} [whose]
   */
  distribution({ column = null, group, track } = {}) {
    if (this.#hidden.ranks) return [];
    return this.core.distribution(this.columnIndex(column), this.groupIndex(group), this.trackIndex(track) ?? NONE);
  }

  close() {
    this.core.close();
  }
}

/**
 * Ranks a packed table on a core of its own.
 * @param {Pick<import("./earlier-exams.js").Exam, "packed" | "sealed">} exam
 * @param {Rules} rules
 */
export const rankCopy = ({ packed, sealed }, rules) =>
  withNewCore((core) => {
    // The copy would have the newest term's marks alone.
    if (rules.terms && Number(sealed.exams) > 1) throw new RankcardError("is-year");
    core.takeTable(packed);
    return new Ranking(core, sealed, rules);
  });
