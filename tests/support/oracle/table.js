/** The exported table's rows, with null for an empty cell. */
export function tableOf(cards) {
  const group = (cell) => (cards[0].overall.groupOf === null ? [] : [cell]);
  const standing = ({ mark, rank, groupRank }) => [mark, rank, ...group(groupRank)];
  return cards.map((card) => [
    ...[card.id, card.name, ...group(card.group)],
    ...card.subjects.flatMap(standing),
    ...[card.overall.total, ...standing(card.overall)],
    ...[card.best?.rank ?? null, card.best && (card.best.subject ?? "Overall")],
    ...[card.strengths.join("; ") || null, card.weaknesses.join("; ") || null],
  ]);
}
