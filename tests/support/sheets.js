/** Invented classes, as CSV. */
import { readAll } from "./helpers.js";
import { seeded } from "./random.js";

const NAMES = [
  "Ann Lee",
  "Bob Ray",
  "Cy Dunn",
  "Di Fox",
  "Ed Gray",
  "Flo Hart",
  "Gus Ito",
  "Hal Joy",
  "Ivy Kim",
  "Jo Lum",
  "Kai Moe",
];

/** `cells` makes each row from a student: { row, id, name, a, b, c, sum, rank }. */
export function sheet(header, cells, count = 12, footer = "") {
  const random = seeded(7);
  const students = Array.from({ length: count }, (_, row) => {
    const [a, b, c] = [0, 0, 0].map(() => 40 + Math.floor(random() * 60));
    return { row, id: 1001 + row * 3, name: NAMES[row % NAMES.length], a, b, c, sum: a + b + c };
  });
  for (const student of students) student.rank = 1 + students.filter(({ sum }) => sum > student.sum).length;
  return `${header}\n${students.map((student) => cells(student).join(",")).join("\n")}\n${footer}`;
}

/** The first card's identity, the subjects with their full marks, and the number of students. */
export async function gist(source, options) {
  const { cards, layout } = await readAll(source, options);
  const subjects = layout.subjects.map(({ name, fullMarks }) => (fullMarks ? `${name}/${fullMarks}` : name));
  return `${[cards[0].id, cards[0].name, cards[0].group].filter(Boolean).join("|")}: ${subjects.join(", ")} × ${cards.length}`;
}
