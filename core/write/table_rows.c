#include "write/table_rows.h"

#include "base/put.h"
#include "rank/components.h"
#include "rank/cutoffs.h"
#include "rank/earlier_exams.h"
#include "rank/grades.h"
#include "rank/papers.h"
#include "rank/passing.h"

enum { EXCEL_CELL_UNITS = 32767 };

/* Style 1 is the Text format, which keeps an ID text even when it is edited. */
#define XML_TEXT_START "<c s=\"1\" t=\"inlineStr\"><is><t>"
#define XML_TEXT_END "</t></is></c>"
/* Style 2 shows a plus sign as well as a minus. */
#define XML_SIGNED_START "<c s=\"2\"><v>"

/* Room for any cell but for its text, and for any row but for its cells. A worksheet's markup is longer than CSV's. */
enum {
  CELL_BYTES = sizeof(XML_TEXT_START XML_TEXT_END) + NUMBER_BYTES,
  ROW_BYTES = sizeof "<row r=\"\"><c r=\"A\"</row>" + NUMBER_BYTES + NUMBER_BYTES,
};

/* A row's cells are first written ROW_BYTES into its room. That gap takes its markup, and keeps the cells far enough
 * ahead to be moved 16 bytes at a time. A row's number has at most 8 digits. */
_Static_assert(ROW_BYTES >= sizeof "<row r=\"12345678\"><c r=\"A12345678\"" + sizeof(Lanes), "the gap is too small");

/* Room for a cell's text, unless that is the student's own. */
static uint64_t room_for_cell_text(const Writer *writer, const ViewColumn *cell) {
  const Results *results = writer->results;
  switch (cell->field) {
  case RCI_FIELD_TRACK: return room_for_longest(&results->tracks->names);
  case RCI_FIELD_GRADE: return room_for_longest(&results->grade_names) + room_for_longest(&writer->result_words);
  case RCI_FIELD_RESULT: return room_for_longest(&writer->result_words);
  case RCI_FIELD_BEST_SUBJECT: return writer->label_bytes;
  case RCI_FIELD_STRENGTHS:
  case RCI_FIELD_WEAKNESSES:
    return writer->label_bytes + results->subjects * (sizeof "; " + writer->style->list_separator.size);
  default: return cell->spells_absence ? room_for_text(writer->view->absent_word.size) : 0;
  }
}

uint64_t room_for_table_row(const Writer *writer) {
  uint64_t room = ROW_BYTES;
  for (uint32_t i = 0; i < writer->view->count; i++)
    room += CELL_BYTES + room_for_cell_text(writer, &writer->view->columns[i]);
  return room;
}

/* A CSV cell ends in a comma, and the row's last comma becomes its line end. */
ALWAYS_INLINE uint8_t *empty_cell(uint8_t *to, bool xml) { return xml ? PUT(to, "<c/>") : put_byte(to, ','); }
ALWAYS_INLINE uint8_t *open_number(uint8_t *to, bool xml) { return xml ? PUT(to, "<c><v>") : to; }
ALWAYS_INLINE uint8_t *close_number(uint8_t *to, bool xml) { return xml ? PUT(to, "</v></c>") : put_byte(to, ','); }

ALWAYS_INLINE uint8_t *open_text(uint8_t *to, bool quoted, bool xml) {
  if (xml) return PUT(to, XML_TEXT_START);
  *to = '"';
  return to + quoted;
}

/* Cuts escaped text to what a cell of Excel's holds, which is counted in UTF-16 units. */
NEVER_INLINE static uint8_t *cut_to_cell(uint8_t *start, uint8_t *end) {
  uint8_t *cut = start;
  uint32_t units = 0;
  for (uint8_t *at = start; at < end; at++) {
    if ((*at & 0xC0) == 0x80) continue;
    if (units < EXCEL_CELL_UNITS) cut = at;
    units += *at >= 0xF0 ? 2 : 1;
    if (*at == '&')
      while (*at != ';') at++;
  }
  return units > EXCEL_CELL_UNITS ? PUT(cut, "…") : end;
}

ALWAYS_INLINE uint8_t *close_text(uint8_t *start, uint8_t *to, bool quoted, bool xml) {
  if (xml) return PUT(to - start > EXCEL_CELL_UNITS ? cut_to_cell(start, to) : to, XML_TEXT_END);
  *to = '"';
  return put_byte(to + quoted, ',');
}

ALWAYS_INLINE uint8_t *mark_cell(uint8_t *to, int64_t mark, bool xml) {
  return close_number(put_mark(open_number(to, xml), mark), xml);
}

ALWAYS_INLINE uint8_t *signed_cell(const Writer *writer, uint8_t *to, int64_t mark, bool xml) {
  if (!xml || !writer->view->for_reading) return mark_cell(to, mark, xml);
  return close_number(put_mark(PUT(to, XML_SIGNED_START), mark), xml);
}

ALWAYS_INLINE uint8_t *rank_cell(uint8_t *to, uint32_t rank, bool xml) {
  return rank == NO_RANK ? empty_cell(to, xml) : close_number(put_count(open_number(to, xml), rank), xml);
}

/* Short, with nothing to quote or replace, and no sign at its start. C1 controls start with the byte 0xC2, and
 * full-width signs and non-characters with 0xEF. */
ALWAYS_INLINE bool is_plain_csv(rc_text text) {
  if (text.size > SHORT_TEXT) return false;
  Lanes lanes = load_lanes(text.at);
  uint32_t unusual = lane_bits(((lanes >= 0) & (lanes < ' ')) | (lanes == '"') | (lanes == ',') | (lanes == ';') |
                               (lanes == 0x7F) | (lanes == (int8_t)0xC2) | (lanes == (int8_t)0xEF));
  return !(unusual & ((1U << text.size) - 1)) && (is_digit(text.at[0]) || text.at[0] >= 'A');
}

ALWAYS_INLINE uint8_t *text_cell(uint8_t *to, rc_text text, bool xml) {
  if (!text.size) return empty_cell(to, xml);
  if (!xml && is_plain_csv(text)) return put_byte(put_padded(to, text), ',');
  bool quoted = !xml && needs_csv_quotes(text);
  to = open_text(to, quoted, xml);
  return close_text(to, (xml ? put_xml_text : put_csv_text)(to, text), quoted, xml);
}

/* Whether a table for reading says "Fail" in place of a grade, as a card does. A pass rule decides if there is one, but
 * not for the overall, which has a result of its own. It must agree with isFailed in wasm/model/failing.js. */
NEVER_INLINE static bool is_called_fail(const Writer *writer, const Column *column, uint32_t row) {
  const Results *results = writer->results;
  uint32_t grade = grade_of(results, column, row);
  bool lowest_passes = writer->style->lowest_grade_passes;
  if (!results->pass.is_set) return lowest_passes && grade == NO_GRADE;
  bool has_other_grade = grade != NO_GRADE && !(lowest_passes && grade + 1 == results->grade_names.count);
  return column != overall_column(results) && !has_other_grade && outcome_in(results, column, row) == FAILED;
}

/* A figure of a ranked column. */
ALWAYS_INLINE uint8_t *figure_cell(const Writer *writer, uint8_t *to, const ViewColumn *cell, uint32_t row, bool xml) {
  const Results *results = writer->results;
  if (!has_mark(cell->column, row)) {
    bool is_absent = cell->spells_absence && takes(cell->column, row);
    return is_absent ? text_cell(to, buffer_text(&writer->view->absent_word), xml) : empty_cell(to, xml);
  }
  if (cell->field == RCI_FIELD_GRADE) {
    bool is_fail = xml && writer->view->for_reading && is_called_fail(writer, cell->column, row);
    return text_cell(to, is_fail ? pool_at(&writer->result_words, false) : grade_name(results, cell->column, row), xml);
  }
  if (cell->field == RCI_FIELD_RANK) return rank_cell(to, cohort_rank(cell->column, row), xml);
  return mark_cell(to, cell->field == RCI_FIELD_TOTAL ? total_of(results, row) : mark_of(cell->column, row), xml);
}

ALWAYS_INLINE uint8_t *cutoff_cell(const Writer *writer, uint8_t *to, uint32_t name, uint32_t row, bool xml) {
  const Results *results = writer->results;
  const Cutoff *cutoff = cutoff_for(results, name, row);
  if (!cutoff) return empty_cell(to, xml);
  return signed_cell(writer, to, margin_between(results, value_of(overall_column(results), row), cutoff->line, 4), xml);
}

NEVER_INLINE static uint8_t *progress_cell(const Writer *writer, uint8_t *to, const ViewColumn *cell, uint32_t row,
                                           bool xml) {
  const Results *results = writer->results;
  if (cell->field >= RCI_FIELD_CHANGE) {
    int32_t change = change_of(results, cell->column, row, cell->field == RCI_FIELD_GROUP_CHANGE);
    return change == NO_CHANGE ? empty_cell(to, xml) : signed_cell(writer, to, (int64_t)change * RC_MARK_UNIT, xml);
  }
  ExamEntry entry = entry_in_exam(results, cell->exam, cell->column, row);
  if (cell->field == RCI_FIELD_EXAM_RANK) return rank_cell(to, entry_rank(entry), xml);
  return entry.row == RC_NONE ? empty_cell(to, xml) : mark_cell(to, mark_of(entry.column, entry.row), xml);
}

NEVER_INLINE static uint8_t *component_cell(const Results *results, uint8_t *to, const ViewColumn *cell, uint32_t row,
                                            bool xml) {
  int32_t mark = component_mark(&results->columns[cell->index].composition->components[cell->component], row);
  return mark == NO_MARK ? empty_cell(to, xml) : mark_cell(to, mark, xml);
}

NEVER_INLINE static uint8_t *result_cell(const Writer *writer, uint8_t *to, const ViewColumn *cell, uint32_t row,
                                         bool xml) {
  OverallOutcome outcome = overall_outcome(writer->results, row);
  if (cell->field == RCI_FIELD_FAILURES) return rank_cell(to, outcome.failed, xml);
  return text_cell(to, pool_at(&writer->result_words, outcome.passed), xml);
}

/* The subjects that stand in the student's order from one place up to another. */
ALWAYS_INLINE uint8_t *list_cell(const Writer *writer, uint8_t *to, uint32_t student, uint32_t from, uint32_t until,
                                 bool xml) {
  const Pool labels = writer->labels;
  const uint16_t *order = writer->cards.order + (size_t)student * writer->results->subjects;
  bool quoted = writer->labels_need_quotes;
  uint8_t *start = to = open_text(to, quoted, xml);
  rc_text separator = writer->style->list_separator;
  for (uint32_t i = from; i < until; i++) {
    if (i > from) to = xml && separator.size ? put_text(to, separator) : PUT(to, "; ");
    to = put_padded(to, pool_at(&labels, order[i]));
  }
  return close_text(start, to, quoted, xml);
}

/* Any cell whose column has no function of its own below. */
ALWAYS_INLINE uint8_t *put_cell(const Writer *writer, uint8_t *to, const ViewColumn *cell, uint32_t student, bool xml) {
  const Table *table = writer->results->table;
  uint32_t row = writer->cards.rows[student];
  switch (cell->field) {
  case RCI_FIELD_GROUP: return text_cell(to, group_of(table, row), xml);
  case RCI_FIELD_TRACK: return text_cell(to, track_of(writer->results, row), xml);
  case RCI_FIELD_EXTRA: return text_cell(to, pool_at(&table->extras[cell->index], row), xml);
  case RCI_FIELD_TOTAL:
  case RCI_FIELD_RAW:
  case RCI_FIELD_MARK:
  case RCI_FIELD_GRADE:
  case RCI_FIELD_RANK: return figure_cell(writer, to, cell, row, xml);
  case RCI_FIELD_EXAM_MARK:
  case RCI_FIELD_EXAM_RANK:
  case RCI_FIELD_CHANGE:
  case RCI_FIELD_GROUP_CHANGE: return progress_cell(writer, to, cell, row, xml);
  case RCI_FIELD_COMPONENT: return component_cell(writer->results, to, cell, row, xml);
  case RCI_FIELD_RESULT:
  case RCI_FIELD_FAILURES: return result_cell(writer, to, cell, row, xml);
  case RCI_FIELD_TRACK_RANK: return rank_cell(to, track_rank(writer->results, row), xml);
  case RCI_FIELD_CUTOFF: return cutoff_cell(writer, to, cell->index, row, xml);
  default: return to;
  }
}

ALWAYS_INLINE uint8_t *memo_of(const ViewColumn *first, uint32_t row, bool xml) {
  return first->memos + (size_t)first->keys[row] * memo_bytes(xml);
}

NEVER_INLINE static uint8_t *memorise_cells(const Writer *writer, uint8_t *to, const ViewColumn *first,
                                            uint32_t student, bool xml) {
  uint8_t *memo = memo_of(first, writer->cards.rows[student], xml);
  uint8_t *end = to;
  for (uint32_t i = 0; i < first->run; i++) end = put_cell(writer, end, first + i, student, xml);
  if ((size_t)(end - to) < memo_bytes(xml)) {
    memcpy(memo, to, memo_bytes(xml));
    memo[memo_bytes(xml) - 1] = (uint8_t)(end - to);
  }
  return end;
}

/* ---- A batch of rows ----
 *
 * Where a cell goes depends on the sizes of those before it, so along a row each would wait for the last. A batch is
 * therefore written a column at a time, each row in a space of its own, and the rows are then closed up. Each of these
 * functions adds cells at every row's end, and moves that end on. */

/* Copies the memos, and stops at the first student whose memo is empty. It makes no call, which keeps it in registers.
 */
ALWAYS_INLINE uint32_t copy_memos(const ViewColumn run, const Cards *cards, uint32_t student, uint8_t **ends,
                                  bool xml) {
  for (uint32_t count = cards->count; student < count; student++) {
    const uint8_t *memo = memo_of(&run, cards->rows[student], xml);
    uint32_t size = memo[memo_bytes(xml) - 1];
    if (!size) break;
    ends[student] = (uint8_t *)memcpy(ends[student], memo, memo_bytes(xml)) + size;
  }
  return student;
}

NEVER_INLINE static void add_remembered_cells(const Writer *writer, const ViewColumn *first, uint8_t **ends, bool xml) {
  const Cards *cards = &writer->cards;
  for (uint32_t student = 0; student < cards->count; student++) {
    student = xml ? copy_memos(*first, cards, student, ends, true) : copy_memos(*first, cards, student, ends, false);
    if (student < cards->count) ends[student] = memorise_cells(writer, ends[student], first, student, xml);
  }
}

NEVER_INLINE static void add_texts(const Writer *writer, const Pool *texts, uint8_t **ends, bool xml) {
  const Pool pool = *texts; /* a copy that stores to the rows cannot alias */
  for (uint32_t student = 0, count = writer->cards.count; student < count; student++)
    ends[student] = text_cell(ends[student], pool_at(&pool, writer->cards.rows[student]), xml);
}

/* The digits are worked out first, four at a time, since that loop is then vectorised. */
NEVER_INLINE static void add_ranks(const uint32_t *ranks, uint32_t count, uint8_t **ends, bool xml) {
  uint32_t halves[2 * BATCH];
  for (size_t student = 0; student < count; student++) {
    halves[2 * student] = ranks[student] / 10000;
    halves[2 * student + 1] = ranks[student] % 10000;
  }
  for (uint32_t i = 0; i < 2 * count; i++) halves[i] = four_digits(halves[i]);
  for (size_t student = 0; student < count; student++) {
    uint64_t digits = load64((const uint8_t *)&halves[2 * student]);
    if (ranks[student] == NO_RANK) ends[student] = empty_cell(ends[student], xml);
    else ends[student] = close_number(put_digits(open_number(ends[student], xml), digits), xml);
  }
}

NEVER_INLINE static void add_group_ranks(const Writer *writer, const Column *column, uint8_t **ends, bool xml) {
  uint32_t ranks[BATCH];
  uint32_t count = writer->cards.count;
  for (uint32_t student = 0; student < count; student++)
    ranks[student] = group_rank(column, writer->cards.rows[student]);
  add_ranks(ranks, count, ends, xml);
}

/* The best rank's cell and then the best subject's. */
NEVER_INLINE static void add_best_cells(const Writer *writer, uint8_t **ends, bool xml) {
  const Cards *cards = &writer->cards;
  const Pool labels = writer->labels; /* a copy that stores to the rows cannot alias */
  bool quoted = writer->labels_need_quotes;
  add_ranks(cards->best_ranks, cards->count, ends, xml);
  for (uint32_t student = 0, count = cards->count; student < count; student++) {
    if (cards->best_ranks[student] == NO_RANK) {
      ends[student] = empty_cell(ends[student], xml);
      continue;
    }
    uint32_t choice = cards->best_choices[student];
    rc_text label = pool_at(&labels, choice - 1 + !choice * labels.count);
    uint8_t *to = open_text(ends[student], quoted, xml);
    ends[student] = close_text(to, put_padded(to, label), quoted, xml);
  }
}

/* The strengths' cell and then the weaknesses'. */
NEVER_INLINE static void add_list_cells(const Writer *writer, uint8_t **ends, bool xml) {
  const Cards *cards = &writer->cards;
  for (uint32_t student = 0; student < cards->count; student++) {
    uint8_t *to = list_cell(writer, ends[student], student, 0, cards->strengths[student], xml);
    ends[student] = list_cell(writer, to, student, cards->strengths[student], cards->sat[student], xml);
  }
}

/* The same in CSV, where every label is short and needs no quotes. The two cells are then one list, with a comma in
 * place of one "; ", and that can be written without a branch. */
NEVER_INLINE static void add_plain_list_cells(const Writer *writer, uint8_t **ends) {
  const Cards *cards = &writer->cards;
  const Key *labels = writer->labels.keys;
  uint32_t subjects = writer->results->subjects;
  for (uint32_t student = 0, count = cards->count; student < count; student++) {
    const uint16_t *order = cards->order + (size_t)student * subjects;
    uint32_t strengths = cards->strengths[student];
    uint32_t sat = cards->sat[student];
    uint8_t *to = ends[student];
    *to = ',';
    to += !strengths;
    for (uint32_t i = 1; i <= sat; i++) {
      rc_text label = short_text(&labels[order[i - 1]]);
      to = (uint8_t *)memcpy(to, label.at, sizeof(Key)) + label.size;
      PUT(to, "; ");
      *to = i == strengths ? ',' : ';';
      to += 2 - (i == strengths);
    }
    /* A comma takes the place of the last weakness's separator. */
    to -= sat > strengths ? 2 : 0;
    ends[student] = put_byte(to, ',');
  }
}

NEVER_INLINE static void add_other_cells(const Writer *writer, const ViewColumn *cell, uint8_t **ends, bool xml) {
  for (uint32_t student = 0, count = writer->cards.count; student < count; student++)
    ends[student] = put_cell(writer, ends[student], cell, student, xml);
}

/* Adds this column, with any others that are written together with it. Returns how many that makes. */
static uint32_t add_columns(const Writer *writer, const ViewColumn *cell, uint8_t **ends, bool xml) {
  if (cell->memos) {
    add_remembered_cells(writer, cell, ends, xml);
    return cell->run;
  }
  switch (cell->field) {
  case RCI_FIELD_BEST_RANK: add_best_cells(writer, ends, xml); return 2;
  case RCI_FIELD_STRENGTHS:
    if (xml || writer->labels_need_quotes || writer->labels.overflow.size) add_list_cells(writer, ends, xml);
    else add_plain_list_cells(writer, ends);
    return 2;
  case RCI_FIELD_ID: add_texts(writer, &writer->results->table->ids, ends, xml); return 1;
  case RCI_FIELD_NAME: add_texts(writer, &writer->results->table->names, ends, xml); return 1;
  case RCI_FIELD_GROUP_RANK: add_group_ranks(writer, cell->column, ends, xml); return 1;
  default: add_other_cells(writer, cell, ends, xml); return 1;
  }
}

/* Moves a row down to `to`, which lies at least 16 bytes before it. */
ALWAYS_INLINE uint8_t *move_row(uint8_t *to, rc_text row) {
  for (uint32_t at = 0; at < row.size; at += sizeof(Lanes)) store_lanes(to + at, load_lanes(row.at + at));
  return to + row.size;
}

/* Some readers need the row's number, and the address of its first cell to count the others from. */
static uint8_t *close_worksheet_row(const Writer *writer, uint8_t *to, rc_text cells, uint32_t student) {
  uint32_t number = writer->style->first_row + writer->first + student;
  if (!writer->style->first_row) return PUT(move_row(PUT(to, "<row>"), cells), "</row>");
  to = put_byte(put_count(PUT(put_count(PUT(to, "<row r=\""), number), "\"><c r=\"A"), number), '"');
  return PUT(move_row(to, text_between(cells.at + strlen("<c"), text_end(cells))), "</row>");
}

uint8_t *put_table_rows(const Writer *writer, uint8_t *to) {
  bool xml = writer->range->format != RC_CSV;
  uint32_t count = writer->cards.count;
  uint8_t *starts[BATCH];
  uint8_t *ends[BATCH];
  uint8_t *space = to;
  for (uint32_t student = 0; student < count; student++) {
    starts[student] = ends[student] = space + ROW_BYTES;
    space += writer->rooms[student];
  }
  for (uint32_t i = 0; i < writer->view->count;) i += add_columns(writer, &writer->view->columns[i], ends, xml);
  for (uint32_t student = 0; student < count; student++) {
    rc_text cells = text_between(starts[student], ends[student]);
    to = xml ? close_worksheet_row(writer, to, cells, student) : put_byte(move_row(to, cells) - 1, '\n');
  }
  return to;
}

bool write_text_row(const rc_text *cells, uint32_t count, bool xml, Buffer *output) {
  Pool padded = {0};
  uint64_t size = ROW_BYTES;
  bool ok = true;
  for (uint32_t i = 0; ok && i < count; i++) {
    ok = pool_add_any(&padded, cells[i]);
    size += CELL_BYTES + room_for_text(cells[i].size);
  }
  uint8_t *to = ok ? buffer_room(output, size) : NULL;
  if (to) {
    if (xml) to = PUT(to, "<row>");
    for (uint32_t i = 0; i < count; i++) to = text_cell(to, pool_at(&padded, i), xml);
    buffer_commit(output, xml ? PUT(to, "</row>") : put_byte(to - 1, '\n'));
  }
  pool_free(&padded);
  return to;
}
