/** The students' IDs in the orders that scoring adds. Those with no place stay last, and equals keep their order. */
import { compare } from "./fractions.js";
import { resultsOf } from "./scoring.js";

export function orderOf(cohort, rules, { sortBy, reverse, track }) {
  const everyone = resultsOf(cohort, rules);
  const tracks = rules.trackSubjects ?? everyone.map((student) => student.track);
  const direction = reverse ? -1 : 1;
  const before = {
    total: (a, b) => direction * compare(b.overall.total, a.overall.total),
    track: (a, b) =>
      tracks.indexOf(a.track) - tracks.indexOf(b.track) || direction * compare(b.overall.mark, a.overall.mark),
  }[sortBy];
  const hasPlace = (student) => student.overall.mark !== null && (sortBy === "total" || student.track);
  const chosen = everyone.filter((student) => track === undefined || student.track === track);
  return [...chosen.filter(hasPlace).sort(before), ...chosen.filter((student) => !hasPlace(student))].map(
    ({ id }) => id,
  );
}
