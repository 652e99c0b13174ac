import type { CombinedLayout, Layout, Notice } from "../index.js";
import type { Choices } from "./create-ranking.js";
import type { ListedEdit } from "./edits.js";
import type { Correction } from "./read.js";
import type { Subject } from "./rules.js";
import type { SavedColumns } from "./settings.js";

/** Of the headers, subjects and students that some options name, those that a table has. */
export interface MatchedOptions {
  /** In `only` and `except`. */
  filters: string[];
  /** Those of them that head IDs or names, whose values saved settings must not hold. */
  filtersOfStudents: string[];
  zeroIsBlank: string[];
  sameStudent: string[];
}

/** What is known of a table once the core has sealed it, whatever it was read from. */
export interface Sealed {
  layout: Layout | CombinedLayout;
  subjects: Subject[];
  /** How many exams were read with it, itself included, and so could be terms. Default 1. */
  exams?: number;
  notices: Notice[];
  students: number;
  queries: number;
  hasNames: boolean;
  hasGroups: boolean;
  /** Of the track column, with "" if some student has none. */
  tracks: string[];
  /** Their headers. */
  extras: string[];
  /** Those of the extras that hold a rank or a serial number. */
  placeExtras?: string[];
  /** The extra that was read only for the rule `by`, and so is on no card and in no table. */
  comparedExtra?: string;
  /** The headers that the rule `by` could well name. Only a sheet that is read for the page has them. */
  comparableColumns?: string[];
  /** The track column holds places. */
  tracksShowOrder?: boolean;
  /** The subjects whose full marks the parts differ on. */
  unequalFullMarks?: string[];
  /** For each part, whether its label names its subject. */
  namedByLabel?: boolean[];
  /** `filePerSubject` said that it is one subject, which goes by its label. Several columns are that one's components. */
  isOneSubject?: boolean;
  /** For the report: what was retyped. An `exam` or a `part` is named only where there are several. */
  corrections?: (Required<Correction> & { part?: string })[];
  edits?: (ListedEdit & { exam?: string })[];
  /** Once a mark is edited: the notes that the sheet agreed with us. They hold for the reading, and not for the results. */
  agreedBeforeEdits?: Notice[];
  /** Of a markbook's newest exam: the files that gave no marks, and the sheets with marks that no exam reads. */
  unreadFiles?: string[];
  unreadSheets?: string[];
  /** The sheet adds its marks up in a column of its own. */
  hasSumColumn?: boolean;
  /** Of a paper that is ranked under suggested rules: alternatives that seem to have 0 where they were not chosen. */
  zeroedQuestions?: string[];
  /** That it was read with. */
  options?: Choices;
  columns?: SavedColumns;
  /** The headers in shared options and saved settings that the sheet has. */
  found?: string[];
  matchedOptions?: MatchedOptions;
  /** The number of a column that seems to hold credits, and about which nothing was chosen. */
  offeredCredits?: number;
  /** The last two follow the order of the rows. */
  idSource: "own" | "serial" | "made-up";
  /** Some IDs are made up, or hold a serial number or a rank, even if students are matched by them. */
  idsShowOrder?: boolean;
  /** By an option or settings, and not guessed. */
  idChosen?: boolean;
  /** `idScope` put the group before every ID. */
  scopedIds?: boolean;
  /** Some IDs would be changed by a spreadsheet that opens a CSV. */
  numericIds: boolean;
  /** A # was taken off every ID. */
  hashedIds?: boolean;
}
