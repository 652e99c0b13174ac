/* Writing a range of queries, students or groups. */
#include "write.h"

#include "lines.h"

/* The most that a card or row takes for one column, and for its brackets, not counting text. */
enum { COLUMN_BYTES = 256, FRAME_BYTES = 1024 };

static bool prepare_labels(Writer *writer) {
  rc_cohort *c = writer->cohort;
  uint32_t format = writer->range->format;
  writer->card_bytes = FRAME_BYTES;
  for (uint32_t s = 0; s <= c->subjects; s++) {
    rc_text name = s < c->subjects ? texts_at(&c->subject_names, s) : writer->range->overall_name;
    c->scratch.size = 0;
    uint8_t *start = buffer_room(&c->scratch, 2 + (uint64_t)name.size * ESCAPE_GROWTH);
    if (!start) return false;
    uint8_t *end = (format == RC_CSV         ? put_csv_text
                    : format == RC_SHEET_XML ? put_xml_text
                                             : put_json_string)(start, name);
    if (!texts_add(&writer->labels, text_between(start, end))) return false;
    writer->labels_need_quotes |= needs_csv_quotes(name);
    writer->card_bytes += COLUMN_BYTES + 3 * (uint64_t)(end - start);
  }
  return true;
}

static bool write_students(Writer *writer, const uint32_t *list, uint32_t from, uint32_t count) {
  rc_cohort *c = writer->cohort;
  Cards *cards = &writer->cards;
  choose_rows(cards, list, from, count);
  find_best_ranks(c, cards);
  order_subjects(c, cards);
  uint64_t text_bytes = 0;
  for (uint32_t i = 0; i < count; i++)
    text_bytes +=
        texts_at(&c->ids, cards->rows[i]).size + name_of(c, cards->rows[i]).size + group_of(c, cards->rows[i]).size;
  uint8_t *to = buffer_room(&c->output, count * writer->card_bytes + text_bytes * ESCAPE_GROWTH);
  bool is_table = writer->range->format == RC_CSV || writer->range->format == RC_SHEET_XML;
  return to && end_output(c, (is_table ? put_table_rows : put_cards)(writer, to));
}

static bool write_query(Writer *writer, uint32_t answer) {
  rc_cohort *c = writer->cohort;
  rc_text query = query_text(c, answer);
  uint8_t *to = buffer_room(&c->output, FRAME_BYTES + (uint64_t)query.size * ESCAPE_GROWTH);
  if (!to) return false;
  to = put_json_string(PUT(to, "{\"query\":"), query);
  to = put_line(PUT(to, ",\"line\":\""), packed_line(c, answer), c->problem);
  end_output(c, PUT(to, "\",\"card\":"));
  bool written = answer & STRANGER ? buffer_append(&c->output, "null", 4) : write_students(writer, NULL, answer, 1);
  return written && buffer_append(&c->output, "}", 1);
}

static bool write_group(rc_cohort *c, uint32_t group) {
  rc_text name = texts_at(&c->groups.names, group);
  uint8_t *to = buffer_room(&c->output, 2 + (uint64_t)name.size * ESCAPE_GROWTH);
  return to && end_output(c, put_json_string(to, name));
}

static bool write_lines(rc_cohort *c, uint32_t from, uint32_t count) {
  uint8_t *to = buffer_room(&c->output, (uint64_t)count * LINE_BYTES);
  return to && end_output(c, put_lines(c, to, rows_in(&c->answers) + from, count));
}

static bool write_items(Writer *writer, uint32_t from, uint32_t count) {
  rc_cohort *c = writer->cohort;
  uint32_t format = writer->range->format;
  if (format == RC_LINES) return write_lines(c, from, count);
  bool is_json = format != RC_CSV && format != RC_SHEET_XML;
  if (is_json && from > writer->range->from && !buffer_append(&c->output, ",\n", 2)) return false;
  if (format == RC_GROUPS) return write_group(c, from);
  if (format == RC_QUERIES) return write_query(writer, rows_in(&c->answers)[from]);
  return write_students(writer, writer->range->selected ? rows_in(&c->selection) : NULL, from, count);
}

static uint32_t item_count(const rc_cohort *c, const rc_range *range) {
  if (range->format == RC_LINES || range->format == RC_QUERIES) return row_count(&c->answers);
  if (range->format == RC_GROUPS) return c->groups.names.count;
  return range->selected ? row_count(&c->selection) : student_count(c);
}

bool rc_write(rc_cohort *c, const rc_range *range, uint32_t *written) {
  *written = 0;
  if (c->stage != STAGE_RANKED || range->format > RC_GROUPS) return misuse(c);
  if (!start_output(c, 0)) return false;
  uint32_t items = item_count(c, range);
  uint32_t count = range->from < items ? smaller(range->count, items - range->from) : 0;
  uint32_t at_once = range->format == RC_QUERIES || range->format == RC_GROUPS ? 1 : cards_at_once(c);
  Writer writer = {.cohort = c, .range = range};
  bool fits = prepare_labels(&writer) && (range->format != RC_CSV || prepare_memos(c));
  while (fits && *written < count && c->output.size <= range->max_bytes) {
    uint32_t step = smaller(at_once, count - *written);
    fits = write_items(&writer, range->from + *written, step);
    *written += step;
  }
  texts_free(&writer.labels);
  return fits || out_of_memory(c);
}

bool rc_query(rc_cohort *c, rc_text id, bool show_ties) {
  if (c->stage != STAGE_RANKED) return misuse(c);
  uint32_t row;
  if (!find_student(c, id, &row)) return false;
  uint32_t written;
  if (row != RC_NONE)
    return rc_write(c, &(rc_range){.format = RC_CARDS, .from = row, .count = 1, .show_ties = show_ties}, &written);
  uint8_t *to = start_output(c, 4);
  return to && end_output(c, PUT(to, "null"));
}
