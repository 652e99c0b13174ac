#include "write/view.h"

#include "rank/history.h"

#include <stdlib.h>

enum { FIELDS_OF_A_COLUMN = 5, OTHER_FIELDS = 11 + RCI_MOST_CUTOFFS + RCI_MOST_EXTRAS };
enum { MAX_MEMOS = 1 << 16, FEWEST_TO_A_MEMO = 8 };

static void add(View *view, bool wanted, enum rci_field field, const Column *column, uint32_t index) {
  const uint8_t *gaps = field == RCI_FIELD_MARK && column->elective ? column->gaps : NULL;
  if (wanted)
    view->columns[view->count++] = (ViewColumn){.field = field, .column = column, .index = index, .gaps = gaps};
}

static void list_figures(View *view, const Results *results, const Column *column, uint32_t subject) {
  bool total_repeats = results->overall == RCI_OVERALL_TOTAL && results->rules.average == RC_AVERAGE_EXACT;
  if (column->scaling) add(view, true, RCI_FIELD_RAW, &column->scaling->raw, subject);
  add(view, subject == RC_NONE && !total_repeats, RCI_FIELD_TOTAL, column, subject);
  add(view, true, RCI_FIELD_MARK, column, subject);
  add(view, results->grade_names.count, RCI_FIELD_GRADE, column, subject);
  add(view, !view->hide_ranks, RCI_FIELD_RANK, column, subject);
  add(view, !view->hide_ranks && results->table->has_groups, RCI_FIELD_GROUP_RANK, column, subject);
}

static void add_plain(View *view, bool wanted, enum rci_field field, uint32_t index) {
  if (wanted) view->columns[view->count++] = (ViewColumn){.field = field, .index = index};
}

static void list_changes(View *view, const Results *results, const Column *column, uint32_t subject) {
  add(view, !view->hide_ranks, RCI_FIELD_CHANGE, column, subject);
  add(view, !view->hide_ranks && results->table->has_groups, RCI_FIELD_GROUP_CHANGE, column, subject);
}

static void list_history(View *view, const Results *results, const Column *column, uint32_t subject) {
  for (enum rci_field field = RCI_FIELD_EXAM_MARK; field <= RCI_FIELD_EXAM_RANK - view->hide_ranks; field++)
    for (uint32_t exam = 0; exam < exam_count(results); exam++)
      view->columns[view->count++] = (ViewColumn){.field = field, .column = column, .index = subject, .exam = exam};
  list_changes(view, results, column, subject);
}

static void list_columns(View *view, const Results *results) {
  const Table *table = results->table;
  bool ranks = !view->hide_ranks;
  add_plain(view, !view->hide_ids, RCI_FIELD_ID, RC_NONE);
  add_plain(view, table->has_names, RCI_FIELD_NAME, RC_NONE);
  add_plain(view, table->has_groups, RCI_FIELD_GROUP, RC_NONE);
  add_plain(view, results->tracks, RCI_FIELD_TRACK, RC_NONE);
  if (view->progress) {
    list_history(view, results, overall_column(results), RC_NONE);
    for (uint32_t s = 0; s < results->subjects; s++) list_history(view, results, &results->columns[s], s);
    return;
  }
  for (uint32_t s = 0; s < results->subjects; s++) list_figures(view, results, &results->columns[s], s);
  list_figures(view, results, overall_column(results), RC_NONE);
  add_plain(view, ranks && results->tracks, RCI_FIELD_TRACK_RANK, RC_NONE);
  if (results->history) list_changes(view, results, overall_column(results), RC_NONE);
  for (uint32_t name = 0; name < results->cutoff_names.count; name++) add_plain(view, true, RCI_FIELD_CUTOFF, name);
  add_plain(view, ranks, RCI_FIELD_BEST_RANK, RC_NONE);
  add_plain(view, ranks, RCI_FIELD_BEST_SUBJECT, RC_NONE);
  add_plain(view, true, RCI_FIELD_STRENGTHS, RC_NONE);
  add_plain(view, true, RCI_FIELD_WEAKNESSES, RC_NONE);
  for (uint32_t extra = 0; extra < results->extra_names.count; extra++) add_plain(view, true, RCI_FIELD_EXTRA, extra);
}

static bool follows_from_level(const Results *results, const ViewColumn *cell, const Column *column) {
  if (cell->column != column || cell->field > RCI_FIELD_RANK) return false;
  if (cell->field == RCI_FIELD_GRADE) return column != overall_column(results);
  return cell->field != RCI_FIELD_TOTAL || results->overall_is_sum;
}

static bool prepare_memos(View *view, const Results *results) {
  uint32_t most_levels = smaller(MAX_MEMOS, student_count(results->table) / FEWEST_TO_A_MEMO);
  for (uint32_t i = 0; i < view->count; i += larger(view->columns[i].run, 1)) {
    ViewColumn *first = &view->columns[i];
    if (!first->column || first->column->levels.count >= most_levels) continue;
    while (i + first->run < view->count && follows_from_level(results, first + first->run, first->column)) first->run++;
    if (first->run && !(first->memos = calloc(first->column->levels.count + 2, memo_bytes(view->format != RC_CSV))))
      return false;
    first->levels = first->column->levels.of_row;
  }
  return true;
}

bool view_prepare(View *view, const Results *results, const rc_range *range, const rci_style *style) {
  View wanted = {.hide_ranks = range->hide_ranks,
                 .hide_ids = style->hide_ids,
                 .progress = style->progress,
                 .format = range->format};
  if (view->columns && view->hide_ranks == wanted.hide_ranks && view->hide_ids == wanted.hide_ids &&
      view->progress == wanted.progress && view->format == wanted.format &&
      text_equals(buffer_text(&view->absent_word), style->absent_word))
    return true;
  view_free(view);
  *view = wanted;
  if (!buffer_append(&view->absent_word, style->absent_word.at, style->absent_word.size) ||
      !RESIZE(view->columns, (results->subjects + 1) * (FIELDS_OF_A_COLUMN + 2 * exam_count(results)) + OTHER_FIELDS))
    return false;
  list_columns(view, results);
  if (prepare_memos(view, results)) return true;
  view_free(view);
  return false;
}

void view_free(View *view) {
  for (uint32_t i = 0; view->columns && i < view->count; i++) free(view->columns[i].memos);
  free(view->columns);
  buffer_free(&view->absent_word);
  *view = (View){0};
}
