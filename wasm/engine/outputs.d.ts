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
  textColumns: number[];
  numericIds: number;
  hiddenColumns: number[];
  hiddenRows: Occurrences;
  rounded: Occurrences;
  shortRows: Occurrences;
  multiLine: Occurrences;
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
  judgeRows: NotedRows;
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
