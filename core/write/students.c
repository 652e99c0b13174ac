#include "write/students.h"

#include "base/put.h"
#include "write/card_json.h"
#include "write/table_rows.h"

static bool add_label(Writer *writer, rc_text name, Buffer *escaped) {
  uint32_t format = writer->range->format;
  uint8_t *start = buffer_room(escaped, 2 + (uint64_t)name.size * ESCAPE_GROWTH);
  if (!start) return false;
  uint8_t *end = (format == RC_CSV         ? put_csv_text
                  : format == RC_SHEET_XML ? put_xml_text
                                           : put_json_string)(start, name);
  writer->labels_need_quotes |= needs_csv_quotes(name);
  writer->label_bytes += (uint64_t)(end - start);
  return pool_add(&writer->labels, text_between(start, end));
}

bool writer_start(Writer *writer) {
  const Results *results = writer->results;
  Buffer escaped = {0};
  bool ok = true;
  for (uint32_t s = 0; ok && s < results->subjects; s++)
    ok = add_label(writer, pool_at(&results->subject_names, s), &escaped);
  ok = ok && add_label(writer, writer->range->overall_name, &escaped);
  if (results->pass.is_set || writer->style->for_reading)
    ok = ok && pool_add_any(&writer->result_words, writer->style->failed_word) &&
         pool_add_any(&writer->result_words, writer->style->passed_word);
  buffer_free(&escaped);
  writer->student_bytes = is_table_format(writer->range->format) ? room_for_table_row(writer) : room_for_card(writer);
  return ok;
}

void writer_finish(Writer *writer) {
  pool_free(&writer->labels);
  pool_free(&writer->result_words);
}

bool write_students(Writer *writer, const uint32_t *list, uint32_t from, uint32_t count, Buffer *output) {
  const Table *table = writer->results->table;
  Cards *cards = &writer->cards;
  writer->first = from;
  choose_rows(cards, list, from, count);
  find_best_ranks(writer->results, cards);
  order_subjects(writer->results, cards);
  uint64_t room = 0;
  for (uint32_t i = 0; i < count; i++) {
    uint32_t row = cards->rows[i];
    uint64_t text_bytes = pool_at(&table->ids, row).size + name_of(table, row).size + group_of(table, row).size;
    for (uint32_t extra = 0; extra < table->extra_count; extra++)
      text_bytes += pool_at(&table->extras[extra], row).size;
    writer->rooms[i] = writer->student_bytes + room_for_text(text_bytes);
    room += writer->rooms[i];
  }
  uint8_t *to = buffer_room(output, room);
  if (to) buffer_commit(output, (is_table_format(writer->range->format) ? put_table_rows : put_cards)(writer, to));
  return to;
}
