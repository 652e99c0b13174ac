/* A card as a row of the table, in CSV or in a worksheet's XML. wasm/headers.js has the matching header. */
#include "overall.h"
#include "write.h"

/* A CSV cell ends in a comma, and the row's last comma becomes its line end. */
ALWAYS_INLINE uint8_t *empty_cell(uint8_t *to, bool xml) { return xml ? PUT(to, "<c/>") : put_byte(to, ','); }
ALWAYS_INLINE uint8_t *open_number(uint8_t *to, bool xml) { return xml ? PUT(to, "<c><v>") : to; }
ALWAYS_INLINE uint8_t *close_number(uint8_t *to, bool xml) { return xml ? PUT(to, "</v></c>") : put_byte(to, ','); }

/* Style 1 is the Text format, which keeps an ID text even when it is edited. */
ALWAYS_INLINE uint8_t *open_text(uint8_t *to, bool quoted, bool xml) {
  if (xml) return PUT(to, "<c s=\"1\" t=\"inlineStr\"><is><t>");
  *to = '"';
  return to + quoted;
}

ALWAYS_INLINE uint8_t *close_text(uint8_t *to, bool quoted, bool xml) {
  if (xml) return PUT(to, "</t></is></c>");
  *to = '"';
  return put_byte(to + quoted, ',');
}

ALWAYS_INLINE uint8_t *mark_cell(uint8_t *to, int64_t mark, bool xml) {
  return close_number(put_mark(open_number(to, xml), mark), xml);
}

ALWAYS_INLINE uint8_t *rank_cell(uint8_t *to, uint32_t rank, bool xml) {
  return rank == NO_RANK ? empty_cell(to, xml) : close_number(put_count(open_number(to, xml), rank), xml);
}

/* Short ASCII that starts with a letter or digit and has nothing to quote. */
ALWAYS_INLINE bool is_plain_csv(rc_text text) {
  if (text.size > SHORT_TEXT) return false;
  Lanes lanes = load_lanes(text.at);
  uint32_t unusual = lane_bits((lanes < ' ') | (lanes == '"') | (lanes == ',') | (lanes == ';') | (lanes == 0x7F));
  return !(unusual & ((1U << text.size) - 1)) && (is_digit(text.at[0]) || is_letter(text.at[0]));
}

ALWAYS_INLINE uint8_t *text_cell(uint8_t *to, rc_text text, bool xml) {
  if (!text.size) return empty_cell(to, xml);
  if (!xml && is_plain_csv(text)) return put_byte(put_padded(to, text), ',');
  bool quoted = !xml && needs_csv_quotes(text);
  return close_text((xml ? put_xml_text : put_csv_text)(open_text(to, quoted, xml), text), quoted, xml);
}

ALWAYS_INLINE uint8_t *rank_cells(const rc_cohort *c, uint8_t *to, const Column *column, uint32_t row, bool xml) {
  to = rank_cell(to, cohort_rank(c, column, row), xml);
  return c->has_groups ? rank_cell(to, group_rank(column, row), xml) : to;
}

ALWAYS_INLINE uint8_t *best_cells(uint8_t *to, Best best, const Labels *labels, bool xml) {
  to = rank_cell(to, best.rank, xml);
  if (best.rank == NO_RANK) return empty_cell(to, xml);
  rc_text label = texts_at(&labels->escaped, (best.choice ? best.choice : labels->escaped.count) - 1);
  return close_text(put_padded(open_text(to, labels->need_quotes, xml), label), labels->need_quotes, xml);
}

/* The strengths' cell and the weaknesses'. */
ALWAYS_INLINE uint8_t *list_cells(uint8_t *to, const Margin *ordered, uint32_t count, const Labels *labels, bool xml) {
  uint32_t i = 0;
  for (uint32_t list = 0; list < 2; list++) {
    uint8_t *start = to = open_text(to, labels->need_quotes, xml);
    for (; i < count && (list || is_strength(ordered[i])); i++)
      to = PUT(put_padded(to, texts_at(&labels->escaped, margin_subject(ordered[i]))), "; ");
    to = close_text(to > start ? to - 2 : to, labels->need_quotes, xml);
  }
  return to;
}

ALWAYS_INLINE uint8_t *put_cells(const rc_cohort *c, uint8_t *to, uint32_t row, bool ranks, const Labels *labels,
                                 bool xml) {
  to = text_cell(to, texts_at(&c->ids, row), xml);
  if (c->has_names) to = text_cell(to, name_of(c, row), xml);
  if (c->has_groups) to = text_cell(to, group_of(c, row), xml);
  const Column *overall = overall_column(c);
  for (const Column *column = c->columns; column < overall; column++) {
    to = has_mark(column, row) ? mark_cell(to, mark_of(column, row), xml) : empty_cell(to, xml);
    if (ranks) to = rank_cells(c, to, column, row, xml);
  }
  if (has_mark(overall, row)) {
    Overall values = overall_of(c, row);
    to = mark_cell(mark_cell(to, values.total, xml), values.mark, xml);
  } else to = empty_cell(empty_cell(to, xml), xml);
  if (ranks) to = best_cells(rank_cells(c, to, overall, row, xml), best_rank(c, row, c->subjects), labels, xml);
  Margin ordered[RC_MAX_SUBJECTS];
  uint32_t count = order_margins(c, row, c->subjects, ordered);
  return list_cells(to, ordered, count, labels, xml);
}

uint8_t *put_csv_row(const rc_cohort *c, uint8_t *to, uint32_t row, const rc_range *range, const Labels *labels) {
  return put_byte(put_cells(c, to, row, !range->hide_ranks, labels, false) - 1, '\n');
}

uint8_t *put_xml_row(const rc_cohort *c, uint8_t *to, uint32_t row, const rc_range *range, const Labels *labels) {
  return PUT(put_cells(c, PUT(to, "<row>"), row, !range->hide_ranks, labels, true), "</row>");
}

bool rc_write_text_row(rc_cohort *c, uint32_t format, const rc_text *cells, uint32_t count) {
  bool xml = format == RC_SHEET_XML;
  if (!count || (!xml && format != RC_CSV)) return misuse(c);
  uint64_t size = 0;
  for (uint32_t i = 0; i < count; i++) size += 64 + (uint64_t)cells[i].size * ESCAPE_GROWTH;
  uint8_t *to = start_output(c, size);
  if (!to) return false;
  if (xml) to = PUT(to, "<row>");
  for (uint32_t i = 0; i < count; i++) {
    rc_text cell;
    if (!copy_to_scratch(c, cells[i], &cell)) return false;
    to = text_cell(to, cell, xml);
  }
  return end_output(c, xml ? PUT(to, "</row>") : put_byte(to - 1, '\n'));
}
