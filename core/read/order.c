#include "read/order.h"

#include "read/figures.h"

/* Distinct values needed before a match is more than chance. Ranks that leave gaps, or none at all, need more. */
enum { FOR_RANK = 5, FOR_ORDER = 10 };

typedef struct {
  const Figures *figures;
  uint32_t from, to; /* the parts that are added up */
  bool by_group;
} Source;

static bool value_of(Source source, uint32_t row, int64_t *value) {
  bool sat = false;
  *value = 0;
  for (uint32_t part = source.from; part < source.to; part++) {
    sat |= figures_of(source.figures, row)[part] != NO_MARK;
    *value += or_zero(figures_of(source.figures, row)[part]);
  }
  return sat;
}

/* Compares every two students. `direction` is -1 for a rank, which may break ties but never make one. */
static bool follows(Source source, int direction) {
  const Figures *figures = source.figures;
  Variety values = {0};
  Variety targets = {0};
  Variety sums = {0};
  uint32_t groups = 0;
  bool gapless = direction < 0;
  for (uint32_t row = 0; row < figures->rows; row++) {
    int64_t value;
    int64_t target = target_of(figures, row);
    if (direction < 0 && (target < RC_MARK_UNIT || target % RC_MARK_UNIT)) return false;
    if (!value_of(source, row, &value)) continue;
    int64_t at_least = 0;
    bool leads_group = true;
    for (uint32_t other = 0; other < figures->rows; other++) {
      int64_t theirs;
      if ((source.by_group && figures->groups[other] != figures->groups[row]) || !value_of(source, other, &theirs))
        continue;
      leads_group &= other >= row;
      at_least += theirs >= value;
      if (theirs > value && (target_of(figures, other) - target) * direction < (direction < 0)) return false;
    }
    groups += leads_group;
    gapless &= target <= at_least * RC_MARK_UNIT;
    variety_add(&values, value);
    variety_add(&targets, target);
    variety_add(&sums, value + target);
  }
  uint32_t variety = smaller(values.count, targets.count);
  /* Marks lost mirror the marks, but rank nothing. */
  return gapless ? variety >= FOR_RANK : sums.count > 1 && variety + 1 >= FOR_ORDER + groups;
}

static bool follows_any(const Figures *figures, const rci_question *question, int direction) {
  uint32_t before = figures->on_left;
  for (uint32_t by_group = 0; by_group <= (direction < 0 && question->group != RC_NONE); by_group++) {
    for (uint32_t part = 0; part < figures->parts; part++)
      if (follows((Source){figures, part, part + 1, by_group}, direction)) return true;
    if (before > 1 && follows((Source){figures, 0, before, by_group}, direction)) return true;
    if (before < figures->parts && follows((Source){figures, 0, figures->parts, by_group}, direction)) return true;
  }
  return false;
}

bool report_order(Json *json, Sheet *sheet, const rci_question *question) {
  Figures figures;
  bool fits = figures_gather(&figures, sheet, question);
  if (fits && follows_any(&figures, question, -1)) json_word(json, NULL, "rank");
  else if (fits && follows_any(&figures, question, 1)) json_word(json, NULL, "rising");
  else json_null(json, NULL);
  figures_free(&figures);
  return fits;
}
