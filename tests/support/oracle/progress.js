import { cardsOf } from "./cards.js";

const lastOf = (ranks) => ranks.slice(0, -1).findLast((rank) => rank !== null) ?? null;
const changeIn = (ranks) => (ranks.at(-1) === null || lastOf(ranks) === null ? null : lastOf(ranks) - ranks.at(-1));

function standings(sittings, sizes) {
  const ranks = sittings.map((each) => (each && "trackRank" in each ? each.trackRank : each?.rank) ?? null);
  return {
    marks: sittings.map((each) => each?.mark ?? null),
    ranks,
    of: sizes,
    change: changeIn(ranks),
    groupChange: changeIn(sittings.map((each) => each?.groupRank ?? null)),
  };
}

/** Exams are [cohort, rules], the oldest first. Students are the same if their IDs are. */
export function progressOf(exams) {
  const all = exams.map(([cohort, rules]) => cardsOf(cohort, rules));
  return all.at(-1).map(({ id, name, group, track, subjects }) => {
    const own = all.map((cards) => cards.find((card) => card.id === id));
    const overallSizes = all.map((cards, exam) => {
      const wanted = own[exam] ? own[exam].track : track;
      const peers = cards.filter((card) => wanted && card.track === wanted);
      const isEmptyTrack = wanted && exams[exam][1].trackSubjects?.includes(wanted);
      return peers[0]?.overall.trackOf ?? (isEmptyTrack ? 0 : cards[0].overall.of);
    });
    const subjectIn = (card, wanted) => card?.subjects.find((subject) => subject.name === wanted);
    return {
      ...{ id, name, group },
      overall: standings(
        own.map((card) => card?.overall),
        overallSizes,
      ),
      subjects: subjects.map((subject) => ({
        name: subject.name,
        ...standings(
          own.map((card) => subjectIn(card, subject.name)),
          all.map(([first]) => subjectIn(first, subject.name)?.of ?? null),
        ),
      })),
    };
  });
}
