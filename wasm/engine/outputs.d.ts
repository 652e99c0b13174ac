/** The JSON that the core's functions output. generate-bindings.js reads the keys of Outputs. */
import type { Card, Statistics, Stats } from "../index.js";
import type { AuditOutputs } from "./audit-outputs.js";
import type { ClassOutputs } from "./class-outputs.js";

export type Ties = { tied: boolean; groupTied: boolean };
export type CardWithTies = Omit<Card, "overall" | "subjects"> & {
  overall: Card["overall"] & Ties & { trackTied?: boolean };
  subjects: (Card["subjects"][0] & Ties)[];
};

/** A query of judge input, with its problem's figures unless the ID is unknown. */
export interface Answer {
  query: string;
  line: string;
  /** For A, C, M and E in turn. `others` is how many more students have the same mark. */
  ranks?: [rank: number, mark: number, others: number][];
  margins?: [mark: number, median: number, margin: number][];
}

export interface NotedRow {
  row: number;
  /** "kept" for a row that is doubted but is read as a student. */
  reason: string;
  doubted: boolean;
  cells: string[];
}

export interface NotedRows {
  notedRows: NotedRow[];
  unlistedRows: number;
}

/** How often something happened, and where first. */
export interface Occurrences {
  count: number;
  row: number;
  column: number;
}

export interface Built extends NotedRows {
  /** The tracks' names, with "" if some student is in none. */
  tracks: string[];
  students: number;
  subjectColumns: number[];
  numericIds: number;
  hiddenColumns: number[];
  /** The first thousand of `hiddenCount`. */
  hiddenRows: number[];
  hiddenCount: number;
  hashedIds: boolean;
  rounded: Occurrences;
  shortRows: Occurrences;
  multiLine: Occurrences;
}

/** What a column's cells hold, over all the students. */
export interface Profile {
  /** How many are neither blank nor absent. */
  filled: number;
  /** How many are numbers, even if too large or too ambiguous to be marks. */
  numbers: number;
  tooLarge: number;
  /** Formulas with no stored value. */
  uncalculated: number;
  lowest: number;
  highest: number;
  /** 50 if every mark is written as 45/50 is; else 0. */
  outOf: number;
  whole: boolean;
  /** Whether some mark shows that decimal sign. */
  points: boolean;
  commas: boolean;
  /** The column has formulas, and all store 0. */
  placeholders: boolean;
  /** Some number has more decimal places than its format shows. */
  shownRounded: boolean;
}

export interface Variety {
  distinct: number;
  /** Whether the values count up from 0 or 1 with no gap, perhaps once for each class. */
  countsUp: boolean;
  /** Up to 40 cells, evenly spread over the values, and cut short. */
  examples: string[];
}

export interface Formula {
  kind: "sum" | "mean" | "weighted" | "pick";
  parts: { column: number; weight: number }[];
  agreeing: number;
  differing: number;
  /** The first rows that differ from a sum. */
  slips: { row: number; theirs: number; ours: number }[];
}

export interface ListedSheet {
  name: string;
  hidden: boolean;
  offset: number;
}

/** A row of one of several parts, as its file numbers it. */
export interface Spot {
  part: number;
  row: number;
  id: string;
  name: string;
  mark?: number;
}

export interface Conflict {
  conflict: "two-names" | "ambiguous-name" | "two-marks";
  places: Spot[];
  subject?: number;
}

/** How often the parts differed, and where first. */
export interface Differences {
  count: number;
  places: Spot[];
}

export interface Combined {
  students: number;
  hasGroups: boolean;
  tracks: string[];
  /** For each part, how many marks it gave that no part before it had. */
  newMarks: number[];
  absences: Differences;
  groups: Differences;
  otherTracks: Differences;
}

/** The first of `count` students. */
export interface SomeStudents {
  students: [id: string, name: string][];
  count: number;
}

export interface Ranked {
  /** How many students have marks but no overall, and how many have one. */
  unranked: number;
  withOverall: number;
  /** Each subject's highest raw mark. */
  highest: (number | null)[];
  /** The table's own columns, which may be components. */
  sources: { highest: number | null; isOftenBlank: boolean }[];
  subjects: {
    elective: boolean;
    missingComponents: number;
    bands?: { count: number; rawHighest?: number; rawLowest?: number }[];
  }[];
  /** Each cut-off's mark. */
  lines: (number | null)[];
  /** For each, whether it is a percentage of full marks that differ. */
  voidLines: boolean[];
  /** With electives: those who do not take the usual number of subjects. */
  uneven?: SomeStudents & { usual: number };
  /** Those for whom no part has a row in a subject that is no elective. */
  missing: (SomeStudents & { subject: number })[];
}

export interface LinkedExam {
  joined: SomeStudents;
  left: SomeStudents;
  /** IDs with two names, and a pair of places for each of the first. */
  renamed: number;
  places: Spot[];
  /** How many names could not be paired, and the students of the first of those. Each name has its own number. */
  namesakes: { count: number } & Record<"earlier" | "later", (StudentCells & { nameNumber: number })[]>;
}

/** A mark, an absence or a blank. */
export type MarkCell = number | "absent" | null;

export interface StudentCells {
  /** The position in the table, from 0. */
  row: number;
  id: string;
  name: string;
  group: string;
  marks: MarkCell[];
  extras: string[];
}

export interface Differences extends LinkedExam {
  shared: number;
  /** These two count where both tables have a mark. */
  sameMarks: number;
  changedMarks: number;
  changedCells: number;
  /** The first few. */
  changes: {
    id: string;
    name: string;
    field: "mark" | "name" | "group";
    subject?: number;
    was: MarkCell | string;
    value: MarkCell | string;
  }[];
}

export interface AllStatistics {
  students: number;
  subjects: Statistics[];
  overall: Stats["overall"];
}

/** What one column holds in a subject's rows. Each row is the first of its kind, or 0 if there is none. */
export interface SubjectTally {
  subject: string;
  /** The first. */
  mark?: number;
  firstRow: number;
  markRow: number;
  otherMarkRow: number;
  /** It has one of the words that were looked for. */
  wordRow: number;
  /** It has some other text that is no mark. */
  faultRow: number;
}

export interface Respelling {
  needKeys: string[];
  respelt: [spelling: string, commonest: string][];
}

export interface Outputs extends AuditOutputs, ClassOutputs {
  split: string[][];
  splitFields: { number: number; start: number; text: string; fields: string[] }[];
  readCells: [tidied: string, kind: number, mark?: number][];
  feed: boolean;
  /** An element of an .xlsx with its attributes, or a sheet of the other formats. */
  endInput: ([element: string, ...attributes: [string, string][]] | ListedSheet)[];
  showRows: { lastRow: number; rows: { row: number; cells: string[] }[] };
  classifyRows: NotedRows & { students: number; lastStudent: number };
  profileColumn: Profile;
  measureVariety: Variety;
  findFormula: Formula | null;
  findOrder: "rank" | "rising" | null;
  findTwins: number[];
  pivot: { firstColumn: number; regroupedRow: number; retrackedRow: number; subjects: string[] };
  listTexts: string[];
  /** `met` has a list for each filter, which says of each key whether some row has it. */
  filterRows: { met: boolean[][]; failed: number; passed: number };
  replaceTexts: number[];
  chooseAttempts: { winners: number; losers: number };
  tallySubjects: SubjectTally[];
  listNames: string[];
  sortedGroups: string[];
  build: Built;
  seal: {
    students: number;
    queries: number;
    fullWidthId?: { row: number; text: string };
    surplus?: { row: number; text: string };
    surplusQueries?: number;
  };
  respellColumn: Respelling;
  respellGroups: Respelling;
  addPart: string[];
  match: Conflict | { shared: boolean };
  combine: Conflict | Combined;
  rank: Ranked;
  /** The ties only if asked for. */
  query: CardWithTies | null;
  /** A hint is the ID that an unknown one would be, but for leading zeros. */
  select: { total: number; unknown: string[]; hints: (string | null)[]; unknownCount: number };
  listColumns: { field: number; index?: number; exam?: number; component?: number }[];
  /** `groups` has the facility in each, and `groupCounts` how many took it. A question with over 100 distinct marks has no `spread`. */
  analyseQuestions: {
    students: number;
    alpha: number | null;
    questions: (Omit<import("../index.js").Questions["questions"][0], "name" | "topic" | "groups"> & {
      groups: (number | null)[];
      groupCounts: number[];
      spread: [mark: number, students: number][];
    })[];
  };
  findLosses: { question: number; mark: number; lost: number }[] | null;
  distribution: { mark: number; count: number; atLeast: number }[];
  statistics: AllStatistics;
  /** With no histograms. */
  rankExam: AllStatistics;
  /** In `places`, part 0 is the earlier exam and part 1 is the newest. */
  linkExams: { exams: LinkedExam[] };
  compareParts: Differences;
  countShared: number;
  findStudents: StudentCells[];
  fingerprint: { digest: string; rows: [first: number, last: number][] | null };
  answers: Answer[];
  reproduce: boolean[];
  compare: { differing: number; theirLines: number; examples: { line: number; theirs: string | null }[] };
}
