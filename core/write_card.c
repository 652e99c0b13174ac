/* A card as JSON. */
#include "overall.h"
#include "write.h"

#define PUT_NULL(to) PUT(to, "null")

static uint8_t *put_rank(uint8_t *to, uint32_t rank) { return rank == NO_RANK ? PUT_NULL(to) : put_count(to, rank); }
static uint8_t *put_bool(uint8_t *to, bool value) { return value ? PUT(to, "true") : PUT(to, "false"); }
/* Half of a doubled mark may have five places. */
static uint8_t *put_half(uint8_t *to, int64_t twice) {
  return twice % 2 ? put_decimal(to, twice * 5, 5) : put_mark(to, twice / 2);
}

static uint8_t *put_ranks(const rc_cohort *c, uint8_t *to, const Column *column, uint32_t row, const rc_range *range) {
  if (range->hide_ranks) return to;
  to = put_rank(PUT(to, ",\"rank\":"), cohort_rank(c, column, row));
  to = put_count(PUT(to, ",\"of\":"), column->middle.sat);
  to = put_rank(PUT(to, ",\"groupRank\":"), c->has_groups ? group_rank(column, row) : NO_RANK);
  to = put_rank(PUT(to, ",\"groupOf\":"), c->has_groups ? group_middle(c, column, row)->sat : NO_RANK);
  if (!range->show_ties) return to;
  bool sat = has_mark(column, row);
  to = put_bool(PUT(to, ",\"tied\":"), sat && level_size(column, row) > 1);
  return put_bool(PUT(to, ",\"groupTied\":"), sat && c->has_groups && column->group_ranks[row] & TIED);
}

static uint8_t *put_overall(const rc_cohort *c, uint8_t *to, uint32_t row, const rc_range *range) {
  if (has_mark(overall_column(c), row)) {
    Overall overall = overall_of(c, row);
    to = put_mark(PUT(to, "{\"mark\":"), overall.mark);
    to = put_mark(PUT(to, ",\"total\":"), overall.total);
  } else to = PUT(to, "{\"mark\":null,\"total\":null");
  return put_byte(put_ranks(c, to, overall_column(c), row, range), '}');
}

static uint8_t *put_subject(const rc_cohort *c, uint8_t *to, const Column *column, uint32_t row,
                            const rc_range *range) {
  bool sat = has_mark(column, row);
  const Middle *middle = scoped_middle(c, column, row);
  to = PUT(to, ",\"mark\":");
  to = sat ? put_mark(to, mark_of(column, row)) : PUT_NULL(to);
  to = PUT(put_ranks(c, to, column, row, range), ",\"median\":");
  to = middle->sat ? put_half(to, middle->twice_median) : PUT_NULL(to);
  to = PUT(to, ",\"margin\":");
  to = sat ? put_half(to, twice_margin(c, column, row)) : PUT_NULL(to);
  return put_byte(to, '}');
}

static uint8_t *put_best(uint8_t *to, Best best, const Labels *labels) {
  if (best.rank == NO_RANK) return PUT_NULL(to);
  to = PUT(put_count(PUT(to, "{\"rank\":"), best.rank), ",\"subject\":");
  return put_byte(best.choice ? put_padded(to, texts_at(&labels->escaped, best.choice - 1)) : PUT_NULL(to), '}');
}

static uint8_t *put_names(uint8_t *to, const Margin *ordered, uint32_t count, bool strengths, const Labels *labels) {
  uint8_t *start = to;
  for (uint32_t i = 0; i < count; i++) {
    if (is_strength(ordered[i]) != strengths) continue;
    if (to > start) *to++ = ',';
    to = put_padded(to, texts_at(&labels->escaped, margin_subject(ordered[i])));
  }
  return to;
}

uint8_t *put_card(const rc_cohort *c, uint8_t *to, uint32_t row, const rc_range *range, const Labels *labels) {
  to = put_json_string(PUT(to, "{\"id\":"), texts_at(&c->ids, row));
  to = put_json_name(PUT(to, ",\"name\":"), name_of(c, row));
  to = put_json_name(PUT(to, ",\"group\":"), group_of(c, row));
  to = PUT(put_overall(c, PUT(to, ",\"overall\":"), row, range), ",\"subjects\":");
  for (uint32_t s = 0; s < c->subjects; s++) {
    to = put_padded(PUT(put_byte(to, s ? ',' : '['), "{\"name\":"), texts_at(&labels->escaped, s));
    to = put_subject(c, to, &c->columns[s], row, range);
  }
  to = put_byte(to, ']');
  if (!range->hide_ranks) to = put_best(PUT(to, ",\"best\":"), best_rank(c, row, c->subjects), labels);
  Margin ordered[RC_MAX_SUBJECTS];
  uint32_t count = order_margins(c, row, c->subjects, ordered);
  to = put_names(PUT(to, ",\"strengths\":["), ordered, count, true, labels);
  to = put_names(PUT(to, "],\"weaknesses\":["), ordered, count, false, labels);
  return PUT(to, "]}");
}
