#include "write/view.h"

#include <stdlib.h>

enum { FIELDS_OF_A_COLUMN = 4, OTHER_FIELDS = 8, MAX_MEMOS = 1 << 16, FEWEST_TO_A_MEMO = 8 };

static void add(View *view, bool wanted, enum rci_field field, const Column *column) {
  if (wanted) view->columns[view->count++] = (ViewColumn){.field = field, .column = column};
}

static void list_columns(View *view, const Results *results) {
  const Table *table = results->table;
  bool ranks = !view->hide_ranks;
  add(view, !view->hide_ids, RCI_FIELD_ID, NULL);
  add(view, table->has_names, RCI_FIELD_NAME, NULL);
  add(view, table->has_groups, RCI_FIELD_GROUP, NULL);
  for (const Column *column = results->columns; column <= overall_column(results); column++) {
    add(view, column == overall_column(results), RCI_FIELD_TOTAL, column);
    add(view, true, RCI_FIELD_MARK, column);
    add(view, ranks, RCI_FIELD_RANK, column);
    add(view, ranks && table->has_groups, RCI_FIELD_GROUP_RANK, column);
  }
  add(view, ranks, RCI_FIELD_BEST_RANK, NULL);
  add(view, ranks, RCI_FIELD_BEST_SUBJECT, NULL);
  add(view, true, RCI_FIELD_STRENGTHS, NULL);
  add(view, true, RCI_FIELD_WEAKNESSES, NULL);
}

static bool follows_from_level(const Results *results, const ViewColumn *cell, const Column *column) {
  bool total_follows = cell->field == RCI_FIELD_TOTAL && results->overall_is_sum;
  return cell->column == column && (cell->field == RCI_FIELD_MARK || cell->field == RCI_FIELD_RANK || total_follows);
}

static bool prepare_memos(View *view, const Results *results) {
  uint32_t most_levels = smaller(MAX_MEMOS, student_count(results->table) / FEWEST_TO_A_MEMO);
  for (uint32_t i = 0; i < view->count; i += larger(view->columns[i].run, 1)) {
    ViewColumn *first = &view->columns[i];
    if (!first->column || first->column->levels.count >= most_levels) continue;
    while (i + first->run < view->count && follows_from_level(results, first + first->run, first->column)) first->run++;
    if (first->run && !(first->memos = calloc(first->column->levels.count + 1, memo_bytes(view->format != RC_CSV))))
      return false;
    first->levels = first->column->levels.of_row;
  }
  return true;
}

bool view_prepare(View *view, const Results *results, bool hide_ranks, bool hide_ids, uint32_t format) {
  if (view->columns && view->hide_ranks == hide_ranks && view->hide_ids == hide_ids && view->format == format)
    return true;
  view_free(view);
  *view = (View){.hide_ranks = hide_ranks, .hide_ids = hide_ids, .format = format};
  if (!RESIZE(view->columns, (results->subjects + 1) * FIELDS_OF_A_COLUMN + OTHER_FIELDS)) return false;
  list_columns(view, results);
  if (prepare_memos(view, results)) return true;
  view_free(view);
  return false;
}

void view_free(View *view) {
  for (uint32_t i = 0; view->columns && i < view->count; i++) free(view->columns[i].memos);
  free(view->columns);
  *view = (View){0};
}
