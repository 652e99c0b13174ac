/** The JSON that the core's functions output. generate-bindings.js reads the keys of Outputs. */
import type { Card, Statistics } from "../index.js";

export type Ties = { tied: boolean; groupTied: boolean };
export type CardWithTies = Omit<Card, "overall" | "subjects"> & {
  overall: Card["overall"] & Ties;
  subjects: (Card["subjects"][0] & Ties)[];
};

export interface NotedRow {
  row: number;
  /** "kept" for a student who may be none. */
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

/** Of a column's cells, over all the students. */
export interface Profile {
  /** Neither blank nor absent. */
  filled: number;
  /** Even those too large or too ambiguous to be marks. */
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
}

export interface Variety {
  distinct: number;
  /** From 0 or 1 with no gap, perhaps once for each class. */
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

export interface Outputs {
  split: string[][];
  splitFields: { number: number; start: number; text: string; fields: string[] }[];
  readCells: [tidied: string, kind: number, mark?: number][];
  feed: boolean;
  /** An element of an .xlsx with its attributes, or a sheet of the other formats. */
  endInput: ([element: string, ...attributes: [string, string][]] | ListedSheet)[];
  showRows: { lastRow: number; rows: { row: number; cells: string[] }[] };
  judgeRows: NotedRows & { students: number; lastStudent: number };
  profileColumn: Profile;
  measureVariety: Variety;
  findFormula: Formula | null;
  findOrder: "rank" | "rising" | null;
  findTwins: number[];
  pivot: { firstColumn: number; subjects: string[] };
  listNames: string[];
  build: Built;
  seal: { students: number; queries: number; surplus?: { row: number; text: string } };
  rank: { unranked: number; highest: (number | null)[] };
  /** The ties only if asked for. */
  query: CardWithTies | null;
  select: { total: number; unknown: string[]; unknownCount: number };
  listColumns: { field: number; subject: number | null }[];
  stats: { students: number; subjects: Statistics[]; overall: Statistics };
  compare: { differing: number; theirLines: number; examples: { line: number; theirs: string | null }[] };
}
