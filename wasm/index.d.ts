import type { Markbook, MarkbookOptions } from "./markbook-types.js";
import type {
  LayoutOptions,
  Options,
  Problem,
  RuleChanges,
  RulesInForce,
  Settings,
  WorkOptions,
} from "./option-types.js";

export * from "./markbook-types.js";
export * from "./option-types.js";

/** Content, never a path. A stream may be a web stream, a Node stream, or any iterable of chunks. In an array of
 * plain objects, the keys are the headers. */
export type Source =
  | string
  | ArrayBuffer
  | ArrayBufferView
  | Blob
  | ReadableStream<Uint8Array>
  | AsyncIterable<Uint8Array | string>
  | Iterable<Uint8Array | string>
  | readonly object[];

/** One file or sheet of an exam. */
export interface Part extends LayoutOptions {
  source: Source;
  /** Names it in messages, and may become its subject or its group. Default: its sheet, its file's name, or its number. */
  label?: string;
}

/** A layout option here applies to every part that has what it names. */
export type CombineOptions = Omit<Options, "problem" | "skipRows" | "keepRows">;

export interface Standing {
  /** Null if absent. */
  mark: number | null;
  rank: number | null;
  /** How many have a mark. */
  of: number;
  /** Both are null where there are no groups. */
  groupRank: number | null;
  groupOf: number | null;
}

/** With `hideRanks`, a card lacks `best`, every rank and count, and an `id` that only numbers the rows. */
export interface Card {
  id: string;
  name: string | null;
  group: string | null;
  /** With tracks. It is null for a student in none, as `trackRank` and `trackOf` are. */
  track?: string | null;
  /** With extras: their texts, by header. */
  extras?: Record<string, string>;
  /** `mark` and `total` are shown to 4 places; the rank comes from the exact value. */
  overall: Standing & {
    total: number | null;
    trackRank?: number | null;
    trackOf?: number | null;
    /** With grades. Null below the last. */
    grade?: string | null;
    /** With cut-offs: those that hold for this student. */
    cutoffs?: { name: string; reached: boolean; margin: number }[];
    /** With a pass rule: the result, and how many subjects were failed or missed. */
    passed?: boolean;
    failed?: number;
    progress?: CardProgress;
  };
  subjects: (Standing & {
    name: string;
    median: number | null;
    margin: number | null;
    status: "sat" | "absent" | "not-taken";
    /** Towards the overall. */
    counted: boolean;
    /** Of a scaled subject. */
    raw?: number | null;
    grade?: string | null;
    /** Of a subject that the rules or the sheet make of other columns, or of the year's terms. */
    components?: { name: string; mark: number | null }[];
    /** With a pass rule. Null if it is not taken. */
    passed?: boolean | null;
    progress?: CardProgress;
  })[];
  subtotals?: (Standing & { name: string })[];
  /** A null subject is the overall. Null for a student with no marks. */
  best: { rank: number; subject: string | null } | null;
  strengths: string[];
  weaknesses: string[];
}

export interface Statistics {
  count: number;
  absent: number;
  lowest: number | null;
  lowerQuartile: number | null;
  median: number | null;
  upperQuartile: number | null;
  highest: number | null;
  mean: number | null;
  standardDeviation: number | null;
  /** Bin i counts marks from `start + i * width` up to, but not including, the next. All groups share the bins. */
  histogram: { start: number; width: number; counts: number[] };
  /** With grades: how many have each, and how many have it or a better one. */
  grades?: { name: string; count: number; atLeast: number }[];
  /** In a markbook with earlier exams: how many have a change of rank, how many rose and fell, and the mean change. */
  change?: { count: number; rose: number; fell: number; mean: number | null };
}

export interface Stats {
  students: number;
  subjects: (Statistics & { name: string })[];
  overall: Statistics & { cutoffs?: { name: string; count: number }[] };
}

/** A class, or all of a track, in one column. It is of those who have a mark there. Figures have 6 places. */
export interface ClassRow {
  /** A subject or a subtotal; or null, for the overall. */
  column: string | null;
  /** Null for all the students. */
  track: string | null;
  /** Null for all of the track, which is the reference that its classes are compared with. */
  group: string | null;
  count: number;
  mean: number;
  highest: number;
  /** The mean less the reference's, and that in percent of the reference's. Null in the reference's own row. */
  difference: number | null;
  differencePercent: number | null;
  /** Of the mean, among the track's classes. Null in the reference's row, and while ranks are hidden. */
  rank: number | null;
  /** The marks at which the bands start, the highest first. */
  edges: number[];
  /** How many are at or above the first edge, from each edge up to the one before, and below the last. */
  bands: number[];
  /** For each N of the rule `top`: how many have a rank of N or better, within the row's track. */
  top?: number[];
  cutoffs?: ClassCutoff[];
  grades?: Statistics["grades"];
  /** For each earlier exam, the oldest first: the same students' `difference` there. */
  earlierDifferences?: (number | null)[];
}

export interface ClassCutoff {
  name: string;
  /** For how many of the row's students the cut-off holds. */
  of: number;
  /** The cut-off's mark, or the subject's line. It is null unless all of those have the same. */
  line: number | null;
  reached: number;
  /** For the overall: how many are within the rule `near` of it. */
  justOver?: number;
  justUnder?: number;
  /** For a subject: how many reach its line, and how many reach both that and the cut-off. */
  over?: number;
  both?: number;
}

/** One paper's questions. Figures have 6 places, and are null where undefined. */
export interface Questions {
  /** Those with any mark. */
  students: number;
  /** Cronbach's, over the questions that are not elective. */
  alpha: number | null;
  questions: {
    name: string;
    /** The subject that it is a component of. */
    topic: string | null;
    /** As stated; or else the highest mark. */
    fullMarks: number | null;
    count: number;
    mean: number | null;
    /** mean ÷ full marks */
    facility: number | null;
    /** The facility among the top 27% by total, less that among the bottom 27%. */
    discrimination: number | null;
    /** Pearson's, with the total less this question. */
    correlation: number | null;
    groups: { name: string; facility: number | null }[];
  }[];
}

export interface PageOptions {
  /**
   * One of these words, a subject's name or index from 0, or a subtotal's name. Default `row`, the sheet's order.
   * "margin:NAME" is the margin to that cut-off, and with earlier exams "change:SUBJECT" is that subject's change of rank.
   */
  sortBy?: "row" | "overall" | "total" | "best" | "id" | "name" | "group" | "track" | (string & {}) | number;
  /** Students with no rank stay last. */
  reverse?: boolean;
  /** "" is the group of those with none. */
  group?: string;
  track?: string;
  /** With a pass rule: only those who passed, or only those who did not. */
  passed?: boolean;
  /** Words, each of which must be part of the name or ID. */
  search?: string;
  /** Sorts names as this language does: "zh" by pinyin. */
  locale?: string;
  offset?: number;
  /** Default 50. */
  limit?: number;
}

export type LanguageCode = "en" | "zh";

export interface ExportOptions extends WorkOptions, Pick<PageOptions, "sortBy" | "reverse" | "locale"> {
  /** Default `csv`. */
  format?: "csv" | "json" | "xlsx";
  /** False leaves out every rank. */
  ranks?: boolean;
  /** Starts a CSV with the byte-order mark that Excel needs. Default true. */
  bom?: boolean;
  /** Of the headers. Default `en`. */
  language?: LanguageCode;
}

export interface ReportOptions extends WorkOptions {
  /** False leaves out every rank, and all that would give one away. */
  ranks?: boolean;
  /** Default `en`. */
  language?: LanguageCode;
  /** The names of the files that the marks came from, for the report to list. */
  files?: readonly string[];
  /** Printed at the top of every page. By default a markbook's own. */
  school?: string;
  /** The exam's name, printed under the school. By default the newest exam's heading, or else its label. */
  heading?: string;
}

export interface JudgeLayout {
  kind: "judge";
  problem: Problem;
  encoding: string;
}

export interface SheetLayout {
  kind: "sheet";
  format: "text" | "html" | "xlsx" | "xls" | "ods" | "records";
  /** Null where the format has no such thing. */
  encoding: string | null;
  delimiter: string | null;
  decimal: "." | ",";
  sheet: string | null;
  sheets: string[];
  /** The header's last row, or 0. */
  headerRow: number;
  /** Every column. `reason` says why one is ignored. */
  columns: { header: string; role: "id" | "name" | "group" | "subject" | "ignored"; reason: string | null }[];
  /** Columns' numbers, from 1, as the options of the same names take them. */
  id: number[];
  name: number[];
  group: number[];
  /** `scaled` is there if the sheet's marks for it are scaled ones, which `scale` refuses to scale again. */
  subjects: { column: number; name: string; fullMarks: number | null; scaled?: boolean; credits?: number }[];
  transposed: boolean;
  /** Null unless each mark has a row. */
  subjectColumn: number | null;
  markColumn: number | null;
  /** Present if a column gives the subjects their `credits`. */
  creditsColumn?: number;
  /** Unless these have another role too, `columns` has them as ignored, for the reasons "track" and "extra". */
  track: number | null;
  extras: number[];
}

export type Layout = JudgeLayout | SheetLayout;

export interface CombinedLayout {
  kind: "combined";
  /** `subjects` are by their names in the whole. `newMarks` counts those that no earlier part gave. */
  parts: { label: string; layout: SheetLayout; students: number; subjects: string[]; newMarks: number }[];
}

/** The facts behind a message. Which are present depends on its code. */
export interface Params {
  /** A sheet's row or judge input's line, from 1. */
  row?: number;
  column?: number;
  header?: string;
  text?: string;
  expected?: number;
  found?: number;
  reason?: string;
  option?: string;
  names?: string[];
  /** The numbers of the columns in `names`. */
  columns?: number[];
  rows?: number[];
  /** For each of `rows`: the sheet's total, and the sum of its marks. */
  totals?: [number, number][];
  weights?: number[];
  /** All the marks that it is about, where `found` is the first. */
  marks?: number[];
  /** Of the two rows of a repeat. */
  cells?: string[][];
  /** That `strict` refused. */
  doubts?: Notice[];
  /** `row` and `column` are those of the turned sheet. */
  transposed?: boolean;
  encoding?: string;
  /** The label of the part that it is about. */
  part?: string;
  /** The rows of several parts that it is about. `part` counts from 0, and `text` is the name or mark there. */
  places?: { part: number; label: string; row: number; text: string }[];
  /** Subjects of the newest exam, where `names` are an earlier one's. */
  subjects?: string[];
  /** The first of the students that it is about. */
  students?: string[];
  /** Texts that were taken as other spellings of the same name. */
  spellings?: [spelling: string, commonest: string][];
  /** For each two of `students` who may be one: the entries of `sameStudent` that join them and touch nobody else. */
  joins?: [from: string, to: string][][];
  /** The cells that it is about, each as its row and column. */
  addresses?: [row: number, column: number][];
  /** Where students lack marks: it holds only if those count as 0 in a `sum`, or only if they are left out of a `mean`. */
  by?: "sum" | "mean";
  /** Each text among the marks that is no mark, with its value on a usual scale if one is plain. */
  markValues?: [text: string, usual: number | null][];
  /** Of a repeat: the column for each of whose values a student has one row, as `only` takes it. */
  exams?: { header: string; values: string[] };
  /** The line of judge input that has `N M`. */
  countsRow?: number;
  /** Present if the input is judge input. */
  problem?: Problem;
}

export interface Notice {
  code: string;
  params: Params;
  /** In English. The wording may change; the code will not. */
  message: string;
  /** `strict` accepts a note. A doubt may change the results, until the option in `params.option` is given. */
  level: "note" | "doubt";
}

export class RankcardError extends Error {
  private constructor();
  readonly code: string;
  readonly params: Params;
}

/** Read it once: with `for await`, or as a stream, as in `new Response(output)`. */
export type Output = ReadableStream<Uint8Array<ArrayBuffer>> &
  AsyncIterable<Uint8Array<ArrayBuffer>> & {
    /** About the file: that it gives away the ranks that were left out, or that a spreadsheet would change its IDs. */
    readonly notices: readonly Notice[];
  };

/**
 * Iterating gives every card, in the sheet's order.
 * A parameter of this type accepts a combined cohort too. To read the `layout` of either kind, declare it as
 * `Cohort<Layout | CombinedLayout>`.
 */
export interface Cohort<L = Layout> extends Iterable<Card> {
  /** The number of students. */
  readonly size: number;
  readonly subjects: readonly string[];
  /** In the order of their first students. */
  readonly groups: readonly string[];
  readonly layout: [L] extends [never] ? unknown : L;
  readonly rules: RulesInForce;
  /** The choices in force, to save as JSON and apply to another file. They hold no mark and no student. */
  readonly settings: Settings;
  readonly notices: readonly Notice[];
  /** The student's card, or null. */
  query(id: string | number): Card | null;
  /** A page of the cards whose name or ID holds each word of the text, whatever the case or accents. */
  search(text: string, options?: Omit<PageOptions, "search">): Card[];
  /** Further pages of the same order cost only their own cards. */
  page(options?: PageOptions): { total: number; cards: Card[] };
  /** For everyone, or one group, one track, or a group within a track. */
  stats(options?: { group?: string; track?: string }): Stats;
  /** Takes the columns of marks as one paper's questions, and any components as their topics. */
  questions(): Questions;
  /** The table for a staff meeting: a row for each column, track and class that has a mark. */
  classes(): ClassRow[];
  /**
   * Every card, by default in the sheet's order.
   * @example await fs.promises.writeFile("ranks.xlsx", cohort.export({ format: "xlsx" }));
   */
  export(options?: ExportOptions): Output;
  /** The report workbook (.xlsx): everyone, a sheet for each class, the summaries, and the rules used. */
  report(options?: ReportOptions): Output;
  /** Changes the rules given, or adds a `preset`, and keeps the rest. If it throws, nothing has changed. */
  setRules(changes: RuleChanges): void;
  /** Frees the cohort now. Optional: a dropped one is collected. */
  close(): void;
}

/** `Cohort<never>` leaves the layout open and is assignable to any `Cohort`, which spares callers a wider `Layout`. */
export type CombinedCohort = Cohort<never> & { readonly layout: CombinedLayout };

/** One item for each exam, the oldest first. A change is the last earlier rank less the newest, so a rise is positive. */
export interface Standings {
  marks: (number | null)[];
  ranks: (number | null)[];
  /** Null only where the exam lacks the subject. */
  of: (number | null)[];
  change: number | null;
  groupChange: number | null;
}

/** On the cards of a markbook with earlier exams. */
export interface CardProgress extends Standings {
  /** In each exam, the percentage of students at or below this one. */
  shares: (number | null)[];
}

export interface ProgressEntry {
  id: string;
  name: string | null;
  group: string | null;
  /** With tracks, its ranks are those in the track. */
  overall: Standings;
  subjects: (Standings & { name: string })[];
}

/** An entry for each student of the newest exam. It does not depend on the cohorts that it was made from. */
export interface ExamProgress extends Iterable<ProgressEntry> {
  readonly size: number;
  /** Their labels. */
  readonly exams: readonly string[];
  readonly notices: readonly Notice[];
  query(id: string | number): ProgressEntry | null;
  /** `sortBy` may also be "change" or "group-change": the overall's, the most improved first. */
  page(options?: PageOptions): { total: number; entries: ProgressEntry[] };
  export(options?: ExportOptions): Output;
  /** The newest exam's report, with its changes since the earlier exams. */
  report(options?: ReportOptions): Output;
  close(): void;
}

export interface Inspection {
  /** Up to three lines, in English: who is ranked by what, whether the sheet agrees, and what was left out. */
  receipt: string[];
  /** Null if the columns could not be made out. */
  layout: Layout | null;
  /** The cells of the first rows. With `hideRanks`, only those above the students. */
  preview: string[][];
  notices: Notice[];
  /** Null if `load` would refuse the source. */
  students: number | null;
  /** What `load` would throw, or null. */
  refusal: Notice | null;
}

/**
 * Judge input to its output.
 * @example await solve("1 1\n310101 98 85 88\n310101\n"); // "1 A\n"
 */
export function solve(source: Source, options?: Options): Promise<string>;

/**
 * Reads judge input or a score sheet.
 * @example (await load("ID,Maths\n7,90\n8,85")).query("8").best; // { rank: 2, subject: null }
 */
export function load(source: Source, options?: Options): Promise<Cohort>;

/**
 * One cohort from several files or sheets, with every student and subject of any.
 * @example await combine([{ source: maths, label: "Maths" }, { source: art, label: "Art" }], { overall: "total" });
 */
export function combine(parts: readonly Part[], options?: CombineOptions): Promise<CombinedCohort>;

/**
 * A workbook's visible sheets that hold marks, as parts. The notices name every other visible sheet.
 * Any other source is one part. `label` names the file, in notices and where it is one part.
 * @example await combine((await allSheets(bytes)).parts);
 */
export function allSheets(
  source: Source,
  options?: Pick<Options, "absentMarkers" | "markValues" | "encoding" | "strict"> & WorkOptions & { label?: string },
): Promise<{ parts: Part[]; notices: Notice[] }>;

/**
 * Each student's marks and ranks over several exams, the oldest first. Each cohort keeps its own rules.
 * @example (await progress([{ label: "June", cohort: june }, { label: "July", cohort: july }])).query("01").overall.change;
 */
export function progress(
  exams: readonly { label?: string; cohort: Cohort<Layout | CombinedLayout> }[],
  options?: Pick<Options, "rename" | "strict"> & WorkOptions,
): Promise<ExamProgress>;

/**
 * Takes files as the page does when they are dropped on it: it sorts them into exams, starts from the rules that the
 * sheets suggest, and asks about what is in doubt. In place of the parts it takes a markbook that was saved.
 * @example (await openMarkbook([{ source: june, label: "June" }, { source: july, label: "July" }])).exams; // ["June", "July"]
 */
export function openMarkbook(
  parts: readonly Part[] | Exclude<Source, readonly object[]>,
  options?: MarkbookOptions,
): Promise<Markbook>;

/** What `load` would make of the source. It throws only if there is no table to show. */
export function inspect(source: Source, options?: Options): Promise<Inspection>;
