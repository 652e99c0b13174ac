/* Writing a range of queries, students or groups. */
#include "write.h"

#include "lines.h"

/* The most that a card or row takes for one column, and for its brackets, not counting text. */
enum { COLUMN_BYTES = 256, FRAME_BYTES = 1024 };

typedef struct {
  rc_cohort *cohort;
  const rc_range *range;
  Labels labels;
  uint64_t card_bytes;
} Writer;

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
    if (!texts_add(&writer->labels.escaped, text_between(start, end))) return false;
    writer->labels.need_quotes |= needs_csv_quotes(name);
    writer->card_bytes += COLUMN_BYTES + 3 * (uint64_t)(end - start);
  }
  return true;
}

static bool write_student(const Writer *writer, uint32_t row) {
  rc_cohort *c = writer->cohort;
  const rc_range *range = writer->range;
  uint8_t *to = buffer_room(&c->output, writer->card_bytes + identity_bytes(c, row));
  if (!to) return false;
  if (range->format == RC_CSV) return end_output(c, put_csv_row(c, to, row, range, &writer->labels));
  if (range->format == RC_SHEET_XML) return end_output(c, put_xml_row(c, to, row, range, &writer->labels));
  return end_output(c, put_card(c, to, row, range, &writer->labels));
}

static bool write_query(const Writer *writer, uint32_t answer) {
  rc_cohort *c = writer->cohort;
  rc_text query = query_text(c, answer);
  uint8_t *to = buffer_room(&c->output, FRAME_BYTES + (uint64_t)query.size * ESCAPE_GROWTH);
  if (!to) return false;
  to = put_json_string(PUT(to, "{\"query\":"), query);
  to = put_line(c, PUT(to, ",\"line\":\""), answer, c->problem);
  end_output(c, PUT(to, "\",\"card\":"));
  bool written = answer & STRANGER ? buffer_append(&c->output, "null", 4) : write_student(writer, answer);
  return written && buffer_append(&c->output, "}", 1);
}

static bool write_group(rc_cohort *c, uint32_t group) {
  rc_text name = texts_at(&c->groups.names, group);
  uint8_t *to = buffer_room(&c->output, 2 + (uint64_t)name.size * ESCAPE_GROWTH);
  return to && end_output(c, put_json_string(to, name));
}

ALWAYS_INLINE uint8_t *put_lines(const rc_cohort *c, uint8_t *to, const uint32_t *answers, uint32_t count,
                                 uint32_t problem) {
  touch_rows(c->columns, problem == RC_BEST_RANK ? problem + 1 : problem, answers, count);
  for (uint32_t i = 0; i < count; i++) to = put_byte(put_line(c, to, answers[i], problem), '\n');
  return to;
}

static bool write_lines(rc_cohort *c, uint32_t from, uint32_t count) {
  uint8_t *to = buffer_room(&c->output, (uint64_t)count * LINE_BYTES);
  if (!to) return false;
  const uint32_t *answers = rows_in(&c->answers) + from;
  if (c->problem == RC_BEST_RANK) return end_output(c, put_lines(c, to, answers, count, RC_BEST_RANK));
  return end_output(c, put_lines(c, to, answers, count, RC_FEEDBACK));
}

static bool write_item(const Writer *writer, uint32_t item) {
  rc_cohort *c = writer->cohort;
  uint32_t format = writer->range->format;
  bool is_json = format != RC_CSV && format != RC_SHEET_XML;
  if (is_json && item > writer->range->from && !buffer_append(&c->output, ",\n", 2)) return false;
  if (format == RC_GROUPS) return write_group(c, item);
  if (format == RC_QUERIES) return write_query(writer, rows_in(&c->answers)[item]);
  return write_student(writer, writer->range->selected ? rows_in(&c->selection)[item] : item);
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
  Writer writer = {.cohort = c, .range = range};
  bool fits = prepare_labels(&writer);
  uint32_t done = 0;
  while (fits && done < count && c->output.size <= range->max_bytes) {
    uint32_t step = range->format == RC_LINES ? smaller(BATCH, count - done) : 1;
    fits =
        range->format == RC_LINES ? write_lines(c, range->from + done, step) : write_item(&writer, range->from + done);
    done += step;
  }
  texts_free(&writer.labels.escaped);
  *written = done;
  return fits || out_of_memory(c);
}

bool rc_query(rc_cohort *c, rc_text id) {
  if (c->stage != STAGE_RANKED) return misuse(c);
  uint32_t row;
  if (!find_student(c, id, &row)) return false;
  uint32_t written;
  if (row != RC_NONE) return rc_write(c, &(rc_range){.format = RC_CARDS, .from = row, .count = 1}, &written);
  uint8_t *to = start_output(c, 4);
  return to && end_output(c, PUT(to, "null"));
}
