#include "rank/select.h"

#include "rank/card.h"
#include "rank/cutoffs.h"
#include "rank/earlier_exams.h"
#include "rank/listed.h"
#include "rank/papers.h"
#include "rank/passing.h"
#include "rank/questions.h"
#include "rank/search.h"
#include "rank/text_order.h"

typedef struct {
  const Table *table;
  Selection *selection;
  uint32_t group;
  const Results *results;
  const rci_order *order;
  Search search;
} Filter;

static bool is_wanted(const Results *results, const rci_order *order, uint32_t row) {
  if (order->track && results->tracks->of_row[row] != order->track - 1) return false;
  if (order->result && overall_outcome(results, row).passed != (order->result == RCI_RESULT_PASSED)) return false;
  rci_paper_question question = {.full_marks = order->lost_full_marks, .elective = order->lost_is_elective};
  return !order->lost_in || loses_marks(results->table, order->lost_in - 1, &question, row);
}

static bool consider(Filter *filter, uint32_t row) {
  const Table *table = filter->table;
  if (filter->group != RC_NONE && table->groups.of_row[row] != filter->group) return true;
  if (filter->order->only_counted && !filter->selection->counted.bytes[row]) return true;
  if (!is_wanted(filter->results, filter->order, row)) return true;
  bool found = !filter->search.is_set;
  if (!found) {
    rc_text id = filter->order->hide_ids ? NO_TEXT : pool_at(&table->ids, row);
    if (!search_student(&filter->search, id, name_of(table, row), &found)) return false;
  }
  return !found || buffer_add_number(&filter->selection->rows, row);
}

static bool consider_listed(Filter *filter, rc_text list) {
  Buffer listed = {0};
  Selection *selection = filter->selection;
  bool ok = find_listed(filter->table, list, (enum rci_listed_by)filter->order->listed_by, &listed, &selection->unknown,
                        &selection->unknown_count);
  for (uint32_t i = 0; ok && i < number_count(&listed); i++) ok = consider(filter, numbers_in(&listed)[i]);
  buffer_free(&listed);
  return ok;
}

static bool choose(Selection *selection, const Results *results, const rc_selection *wanted, const rci_order *order) {
  const Table *table = results->table;
  Filter filter = {table, selection, wanted->group, results, .order = order};
  bool ok = search_start(&filter.search, wanted->search);
  if (wanted->by_ids) ok = ok && consider_listed(&filter, wanted->ids);
  else
    for (uint32_t row = 0; ok && row < student_count(table); row++) ok = consider(&filter, row);
  search_free(&filter.search);
  return ok;
}

static rc_text id_text(const void *table, uint32_t row) { return pool_at(&((const Table *)table)->ids, row); }
static rc_text name_text(const void *table, uint32_t row) { return name_of(table, row); }
static rc_text group_text(const void *table, uint32_t row) { return group_of(table, row); }

/* By ID, name or class. */
static void sort_by_identity(const Table *table, Sorter *sorter, uint32_t count, uint32_t sort_by, uint64_t flip) {
  TextOrder order = {.text_of = group_text, .source = table, .is_name = sort_by == RC_BY_NAME, .flip = flip};
  if (sort_by == RC_BY_ID) order.text_of = id_text;
  if (sort_by == RC_BY_NAME) order.text_of = name_text;
  sort_by_text(&order, sorter, count);
}

static void sort_by_key(const Selection *selection, const Results *results, Sorter *sorter, uint32_t sort_by,
                        uint64_t flip) {
  uint32_t count = number_count(&selection->rows);
  if (sort_by != RC_BY_NAME || !selection->name_places.size) {
    sort_by_identity(results->table, sorter, count, sort_by, flip);
    return;
  }
  for (uint32_t i = 0; i < count; i++) sorter->keys[i] = numbers_in(&selection->name_places)[sorter->rows[i]] ^ flip;
  sort_ascending(sorter, count);
}

static void sort_by_rank(const Results *results, Sorter *sorter, uint32_t count, const rc_selection *wanted,
                         uint32_t subtotal) {
  uint32_t students = student_count(results->table);
  uint32_t sort_by = wanted->sort_by;
  bool reversed = wanted->reversed;
  const Column *column =
      subtotal ? subtotal_column(results, subtotal - 1) : &results->columns[smaller(sort_by, results->subjects)];
  Cards cards;
  for (uint32_t from = 0; from < count; from += cards.count) {
    choose_rows(&cards, sorter->rows, from, smaller(cards_at_once(results), count - from));
    if (sort_by == RC_BY_BEST) find_best_ranks(results, &cards);
    for (uint32_t i = 0; i < cards.count; i++) {
      uint32_t rank = sort_by == RC_BY_ROW    ? from + i + 1
                      : sort_by == RC_BY_BEST ? cards.best_ranks[i]
                                              : cohort_rank(column, cards.rows[i]);
      sorter->keys[from + i] = rank == NO_RANK ? students + 1 : reversed ? students - rank : rank;
    }
  }
  sort_ascending(sorter, count);
}

/* By the exact total, the highest first; or by track, and then by rank in it. Those with neither stay last. */
static void sort_by_overall(const Results *results, Sorter *sorter, uint32_t count, uint32_t sort_by, uint64_t flip) {
  for (uint32_t i = 0; i < count; i++) {
    uint32_t row = sorter->rows[i];
    uint64_t *key = &sorter->keys[i];
    *key = UINT64_MAX;
    if (sort_by == RCI_BY_TOTAL && has_mark(overall_column(results), row))
      *key = ((uint64_t)INT64_MAX - (uint64_t)counted_marks(results, row)) ^ flip;
    if (sort_by == RCI_BY_TRACK && track_rank(results, row) != NO_RANK)
      *key = (uint64_t)results->tracks->of_row[row] << 32 | (uint32_t)(track_rank(results, row) ^ flip);
  }
  sort_ascending(sorter, count);
}

/* The most improved first. */
static void sort_by_change(const Results *results, Sorter *sorter, uint32_t count, const rc_selection *wanted,
                           uint32_t subject) {
  const Column *column = subject ? &results->columns[subject - 1] : overall_column(results);
  for (uint32_t i = 0; i < count; i++) {
    int32_t change = change_of(results, column, sorter->rows[i], wanted->sort_by == RCI_BY_GROUP_CHANGE);
    sorter->keys[i] = change == NO_CHANGE ? 2ULL * RC_MAX_STUDENTS
                                          : (uint64_t)(RC_MAX_STUDENTS + (wanted->reversed ? change : -change));
  }
  sort_ascending(sorter, count);
}

/* The furthest above the cut-off first. Those for whom it does not hold stay last. */
static void sort_by_margin(const Results *results, Sorter *sorter, uint32_t count, uint32_t name, uint64_t flip) {
  for (uint32_t i = 0; i < count; i++) {
    uint32_t row = sorter->rows[i];
    const Cutoff *cutoff = cutoff_for(results, name, row);
    sorter->keys[i] = UINT64_MAX;
    if (!cutoff) continue;
    /* A margin that rounds to 0 may still fall short. */
    int64_t margin = margin_between(results, value_of(overall_column(results), row), cutoff->line, 4);
    sorter->keys[i] = ((uint64_t)INT64_MAX - (uint64_t)(2 * margin + reaches(results, cutoff, row))) ^ flip;
  }
  sort_ascending(sorter, count);
}

static bool sort_rows(Selection *selection, const Results *results, const rc_selection *wanted,
                      const rci_order *order) {
  Buffer *rows = &selection->rows;
  uint32_t count = number_count(rows);
  bool in_order = wanted->sort_by == RC_BY_ROW && !wanted->reversed;
  if (!count || (in_order && !order->as_register)) return true;
  Sorter sorter = {0};
  bool ok = sorter_reserve(&sorter, count);
  if (ok) {
    memcpy(sorter.rows, rows->bytes, rows->size);
    /* Each sort is stable, so the last one leads and the earlier ones break its ties. */
    if (order->as_register)
      sort_by_key(selection, results, &sorter, results->table->has_names ? RC_BY_NAME : RC_BY_ID, 0);
    if (order->as_register) sort_by_identity(results->table, &sorter, count, RC_BY_GROUP, 0);
    uint64_t flip = wanted->reversed ? UINT64_MAX : 0;
    if (wanted->sort_by == RCI_BY_MARGIN) sort_by_margin(results, &sorter, count, order->cutoff, flip);
    else if (wanted->sort_by >= RCI_BY_CHANGE) sort_by_change(results, &sorter, count, wanted, order->change_in);
    else if (wanted->sort_by >= RCI_BY_TOTAL) sort_by_overall(results, &sorter, count, wanted->sort_by, flip);
    else if (wanted->sort_by >= RC_BY_ID) sort_by_key(selection, results, &sorter, wanted->sort_by, flip);
    else if (!in_order) sort_by_rank(results, &sorter, count, wanted, order->subtotal);
    memcpy(rows->bytes, sorter.rows, rows->size);
  }
  sorter_free(&sorter);
  return ok;
}

bool is_valid_selection(const Selection *selection, const Results *results, const rc_selection *wanted,
                        const rci_order *order) {
  bool key_exists =
      wanted->sort_by < results->subjects || (wanted->sort_by >= RC_BY_OVERALL && wanted->sort_by <= RCI_BY_MARGIN);
  bool has_count = selection->counted.size == student_count(results->table);
  return key_exists && (!order->only_counted || has_count) && order->change_in <= results->subjects &&
         order->subtotal <= results->subtotal_names.count && order->lost_in <= results->table->subjects &&
         (!order->result || results->pass.is_set) && order->track <= track_count(results) &&
         (wanted->group == RC_NONE || wanted->group < results->table->groups.names.count);
}

bool select_students(Selection *selection, const Results *results, const rc_selection *wanted, const rci_order *order) {
  selection->rows.size = selection->unknown_count = 0;
  pool_clear(&selection->unknown);
  bool ok = choose(selection, results, wanted, order) && sort_rows(selection, results, wanted, order);
  if (!ok) selection->rows.size = 0;
  return ok;
}

bool sort_groups(const Results *results, Sorter *sorter) {
  const Groups *groups = &results->table->groups;
  if (!sorter_reserve(sorter, groups->names.count)) return false;
  for (uint32_t group = 0; group < groups->names.count; group++)
    sorter->rows[group] = groups->members[groups->starts[group]];
  sort_by_identity(results->table, sorter, groups->names.count, RC_BY_GROUP, 0);
  return true;
}

void selection_free(Selection *selection) {
  buffer_free(&selection->rows);
  buffer_free(&selection->counted);
  buffer_free(&selection->name_places);
  pool_free(&selection->unknown);
}
