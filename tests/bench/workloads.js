/** The benchmark's inputs. All are invented, from fixed seeds. */
import { writeFile } from "node:fs/promises";
import { generate } from "../../wasm/judge/generate.js";
import { seeded } from "../support/random.js";

export const SUBJECTS = ["Chinese", "Maths", "English", "Physics", "Chemistry", "Biology"];

/** One-decimal marks from 0 to 150, in a bell. */
export const bellMark = (random) => (Math.floor((random() + random() + random()) * 500) / 10).toString();
/** Ten digits, in no order. */
export const scatteredId = (row) => String(2000000000 + ((row * 61803397) % 1000000000));

/** `shape` may replace the subjects, the ID, the marks, and the columns between them. */
export function* sheetChunks(students, { subjects = SUBJECTS, id = scatteredId, mark = bellMark, extra = {} } = {}) {
  const random = seeded(1);
  const others = Object.values(extra);
  let text = `${["ID", ...Object.keys(extra), ...subjects].join(",")}\n`;
  for (let row = 0; row < students; row++) {
    text += id(row);
    for (const cell of others) text += `,${cell(row, random)}`;
    for (let s = 0; s < subjects.length; s++) text += `,${mark(random, row, s)}`;
    text += "\n";
    if (text.length < 2 ** 20) continue;
    yield text;
    text = "";
  }
  yield text;
}

export const writeWorkload = (path, kind, students) =>
  writeFile(path, kind === "sheet" ? sheetChunks(students) : generate({ problem: kind, students }));
