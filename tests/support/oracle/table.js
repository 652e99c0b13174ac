/** The exported table's rows, with null for an empty cell. In an elective an empty cell means not taken, so an absence is a word. */
export function tableOf(cards, rules = {}, electives = []) {
  const only = (wanted, cell) => (wanted ? [cell] : []);
  const [grouped, tracked] = [cards[0].overall.groupOf !== null, "track" in cards[0]];
  const standing = ({ grade, rank, groupRank }) => [...only(rules.grades, grade), rank, ...only(grouped, groupRank)];
  const paper = (subject) => [
    ...only("raw" in subject, subject.raw),
    subject.status === "absent" && electives.includes(subject.name) ? "absent" : subject.mark,
    ...standing(subject),
  ];
  const isExact = (rules.average ?? "exact") === "exact";
  const overall = { mean: "Overall", total: isExact ? "Total" : "Whole total", percent: "Percent" }[
    rules.overall ?? "mean"
  ];
  const lines = [...new Set(rules.cutoffs?.map(({ name }) => name))];
  return cards.map((card) => [
    ...[card.id, card.name, ...only(grouped, card.group), ...only(tracked, card.track)],
    ...card.subjects.flatMap(paper),
    ...[...only(overall !== "Total", card.overall.total), card.overall.mark, ...standing(card.overall)],
    ...only(tracked, card.overall.trackRank),
    ...lines.map((line) => card.overall.cutoffs.find(({ name }) => name === line)?.margin ?? null),
    ...[card.best?.rank ?? null, card.best && (card.best.subject ?? overall)],
    ...[card.strengths.join("; ") || null, card.weaknesses.join("; ") || null],
    ...Object.values(card.extras ?? {}).map((text) => text || null),
  ]);
}
