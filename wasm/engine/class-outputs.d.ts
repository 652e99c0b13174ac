/** The JSON of the core's functions that compare classes. */
import type { ClassRow, Statistics } from "../index.js";

/** A reference has no group, and none of the figures that compare with one. */
export type ComparedRow = Omit<Statistics, "histogram"> &
  Pick<ClassRow, "track" | "bands"> &
  Required<Pick<ClassRow, "top" | "cutoffs">> &
  Partial<Pick<ClassRow, "group" | "difference" | "differencePercent" | "rank" | "earlierDifferences">> & {
    /** Only a reference has its own mean in each earlier exam. */
    earlierMeans?: (number | null)[];
  };

/** A text that the student lacks is empty. */
export interface BorderlineStudent {
  id: string;
  name: string;
  group: string;
  /** Their class, or their value in the column that takes its place. */
  comparedIn: string;
  track: string;
  mark: number;
  margin: number;
  /** The subjects in which they are under the line, the furthest first. */
  under: { subject: string; by: number }[];
}

export interface ClassOutputs {
  /** `classes` is how many there are, whether or not they have rows. */
  compareClasses: { classes: number; edges: number[]; rows: ComparedRow[] };
  listBorderline: BorderlineStudent[];
}
