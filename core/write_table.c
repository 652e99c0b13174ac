/* A card as a row of the table, in CSV or in a worksheet's XML. wasm/headers.js has the matching header. */
#include "overall.h"
#include "write.h"

#include <stdlib.h>

enum { MAX_MEMOS = 1 << 16, FEWEST_TO_A_MEMO = 8 };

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

/* A column's cells, less the rank in the group: the total if it is the overall, the mark, and the rank. */
NEVER_INLINE static uint8_t *column_cells(const rc_cohort *c, uint8_t *to, const Column *column, uint32_t row,
                                          bool ranks, bool xml) {
  bool is_overall = column == overall_column(c);
  if (!has_mark(column, row)) to = empty_cell(is_overall ? empty_cell(to, xml) : to, xml);
  else if (is_overall) {
    Overall overall = overall_of(c, row);
    to = mark_cell(mark_cell(to, overall.total, xml), overall.mark, xml);
  } else to = mark_cell(to, mark_of(column, row), xml);
  return ranks ? rank_cell(to, cohort_rank(column, row), xml) : to;
}

/* Those cells are the same for everyone on a level. Where many share each, they are written once and then copied. */
bool prepare_memos(rc_cohort *c) {
  for (Column *column = c->columns; column <= overall_column(c); column++) {
    bool level_fixes_cells = column < overall_column(c) || c->overall_is_sum;
    if (column->memos || !level_fixes_cells ||
        column->levels >= smaller(MAX_MEMOS, student_count(c) / FEWEST_TO_A_MEMO))
      continue;
    column->memos = calloc(column->levels + 1, sizeof *column->memos);
    if (!column->memos) return false;
  }
  return true;
}

ALWAYS_INLINE uint8_t *remembered_cells(const rc_cohort *c, uint8_t *to, const Column *column, uint32_t row) {
  Memo *memo = &column->memos[column->cells[row]];
  uint32_t size = memo->size;
  if (size) return (uint8_t *)memcpy(to, memo, sizeof *memo) + size;
  uint8_t *end = column_cells(c, to, column, row, true, false);
  if ((size_t)(end - to) <= sizeof memo->text) {
    memcpy(memo->text, to, sizeof memo->text);
    memo->size = (uint8_t)(end - to);
  }
  return end;
}

ALWAYS_INLINE uint8_t *best_cells(const Writer *writer, uint8_t *to, uint32_t student, bool xml) {
  uint32_t rank = writer->cards.best_ranks[student];
  uint32_t choice = writer->cards.best_choices[student];
  to = rank_cell(to, rank, xml);
  if (rank == NO_RANK) return empty_cell(to, xml);
  rc_text label = texts_at(&writer->labels, choice - 1 + !choice * writer->labels.count);
  bool quoted = writer->labels_need_quotes;
  return close_text(put_padded(open_text(to, quoted, xml), label), quoted, xml);
}

/* The strengths' cell and the weaknesses'. */
ALWAYS_INLINE uint8_t *list_cells(const Writer *writer, uint8_t *to, uint32_t student, bool xml) {
  const Texts labels = writer->labels;
  const uint16_t *order = writer->cards.order + (size_t)student * writer->cohort->subjects;
  uint32_t strengths = writer->cards.strengths[student];
  uint32_t sat = writer->cards.sat[student];
  bool quoted = writer->labels_need_quotes;
  if (xml || quoted || !sat) {
    for (uint32_t list = 0, i = 0; list < 2; list++) {
      uint8_t *start = to = open_text(to, quoted, xml);
      for (; i < (list ? sat : strengths); i++) to = PUT(put_padded(to, texts_at(&labels, order[i])), "; ");
      to = close_text(to > start ? to - 2 : to, quoted, xml);
    }
    return to;
  }
  /* In plain CSV only a comma parts the lists, so where it falls need not be a branch. */
  *to = ',';
  to += !strengths;
  for (uint32_t i = 0; i < sat; i++) {
    bool ends_cell = (i + 1 == strengths) | (i + 1 == sat);
    to = put_padded(to, texts_at(&labels, order[i]));
    to = put_byte(put_byte(to, ';' - (';' - ',') * ends_cell), ' ') - ends_cell;
  }
  *to = ',';
  return to + (strengths == sat);
}

ALWAYS_INLINE uint8_t *put_cells(const Writer *writer, uint8_t *to, uint32_t student, bool xml) {
  const rc_cohort *c = writer->cohort;
  uint32_t row = writer->cards.rows[student];
  bool ranks = !writer->range->hide_ranks;
  bool group_ranks = ranks && c->has_groups;
  to = text_cell(to, texts_at(&c->ids, row), xml);
  if (c->has_names) to = text_cell(to, name_of(c, row), xml);
  if (c->has_groups) to = text_cell(to, group_of(c, row), xml);
  for (const Column *column = c->columns, *last = overall_column(c); column <= last; column++) {
    to = !xml && ranks && column->memos ? remembered_cells(c, to, column, row)
                                        : column_cells(c, to, column, row, ranks, xml);
    if (group_ranks) to = rank_cell(to, group_rank(column, row), xml);
  }
  return list_cells(writer, ranks ? best_cells(writer, to, student, xml) : to, student, xml);
}

uint8_t *put_table_rows(const Writer *writer, uint8_t *to) {
  for (uint32_t student = 0; student < writer->cards.count; student++) {
    if (writer->range->format == RC_CSV) to = put_byte(put_cells(writer, to, student, false) - 1, '\n');
    else to = PUT(put_cells(writer, PUT(to, "<row>"), student, true), "</row>");
  }
  return to;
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
