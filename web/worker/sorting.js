/** Telling several exams from the parts of one, by a sample of each part's students. */
import { severalFiles } from "../../wasm/internal.js";

/**
 * @import { ReadPart } from "../../wasm/model/parts.js"
 * @typedef {{ subjects: string[], students: Map<string, (number | null)[]> }} Sample
 */

const SAMPLED = 60;
/** Fewer marks that differ may be slips in a copy. */
const FEWEST_TELLING = 8;

/** @param {ReadPart} part @param {"name" | "id"} by @returns {Promise<Sample>} */
async function sampleOf(part, by) {
  const ranking = await (await severalFiles()).combineRead([part], {});
  try {
    ranking.select({ sortBy: by });
    const cards = ranking.selectedCards(0, SAMPLED);
    return {
      subjects: ranking.subjects.map(({ name }) => name),
      students: new Map(cards.map((card) => [String(card[by]), card.subjects.map(({ mark }) => mark)])),
    };
  } finally {
    ranking.close();
  }
}

/** Whether the same students have mostly other marks in the same subjects. @param {Sample} a @param {Sample} b */
function compare(a, b) {
  const links = a.subjects.map((name) => b.subjects.indexOf(name));
  let [shared, same, other] = [0, 0, 0];
  for (const [who, marks] of a.students) {
    const theirs = b.students.get(who);
    if (!theirs) continue;
    shared++;
    for (const [s, link] of links.entries()) {
      if (link < 0 || marks[s] === null || theirs[link] === null) continue;
      if (marks[s] === theirs[link]) same++;
      else other++;
    }
  }
  // A namesake in another class is not the same student.
  const apart = other > same && shared * 2 >= Math.min(a.students.size, b.students.size);
  // One header, such as "Test", may stand for another paper in each file.
  const several = links.filter((link) => link >= 0).length > 1;
  return { apart, sure: apart && several && other >= FEWEST_TELLING };
}

/** Each part joins the first exam that it can. @template Key @param {ReadPart[]} parts @param {Key[]} keys one for each */
export async function sortIntoExams(parts, keys) {
  const by = parts.every(({ sealed }) => sealed.hasNames) ? "name" : "id";
  /** @type {{ key: Key, sample: Sample }[][]} */
  const exams = [];
  for (const [at, part] of parts.entries()) {
    const sample = await sampleOf(part, by);
    const home = exams.find((exam) => !exam.some((other) => compare(other.sample, sample).apart));
    (home ?? exams[exams.push([]) - 1]).push({ key: keys[at], sample });
  }
  const sure = exams.every(
    ([first, another], at) => !another && (!at || compare(exams[at - 1][0].sample, first.sample).sure),
  );
  return { exams: exams.map((exam) => exam.map(({ key }) => key)), sure };
}
