/* Choosing students by group, search or a list of IDs, and sorting them. */
#include "groups.h"
#include "natural.h"
#include "write.h"

enum { KEY_BYTES = NATURAL_GROWTH * RC_MAX_ID_BYTES + 8, MAX_UNKNOWN_LISTED = 1000 };

typedef struct {
  rc_cohort *cohort;
  uint32_t group;
  Buffer search; /* folded */
} Filter;

static bool holds_search(Filter *filter, rc_text text, bool *found) {
  if (!fold_to_scratch(filter->cohort, text, FOLD_LOOSE, &text)) return false;
  *found = text_contains(text, buffer_text(&filter->search));
  return true;
}

static bool consider(Filter *filter, uint32_t row) {
  rc_cohort *c = filter->cohort;
  if (filter->group != RC_NONE && c->groups.of_row[row] != filter->group) return true;
  bool found = !filter->search.size;
  if (!found && !holds_search(filter, texts_at(&c->ids, row), &found)) return false;
  if (!found && c->has_names && !holds_search(filter, name_of(c, row), &found)) return false;
  if (!found) return true;
  uint8_t *to = buffer_room(&c->selection, sizeof row);
  if (to) buffer_commit(&c->selection, (uint8_t *)memcpy(to, &row, sizeof row) + sizeof row);
  return to != NULL;
}

/* Lists the unknown IDs in the output as it goes. A student listed twice is taken once. */
static bool consider_listed(Filter *filter, rc_text list, uint32_t *unknown, Buffer *seen) {
  rc_cohort *c = filter->cohort;
  uint32_t seen_bytes = student_count(c) / 8 + 1;
  if (!buffer_room(seen, seen_bytes)) return false;
  memset(seen->bytes, 0, seen_bytes);
  while (list.size) {
    rc_text id = trim(take_line(&list));
    uint32_t row;
    if (!id.size) continue;
    if (!find_student(c, id, &row)) return false;
    if (row != RC_NONE) {
      if (!(seen->bytes[row / 8] >> row % 8 & 1) && !consider(filter, row)) return false;
      seen->bytes[row / 8] |= (uint8_t)(1U << row % 8);
    } else if (++*unknown <= MAX_UNKNOWN_LISTED) {
      uint8_t *to = more_output(c, 3 + (uint64_t)id.size * ESCAPE_GROWTH);
      if (!to) return false;
      end_output(c, put_json_string(*unknown > 1 ? put_byte(to, ',') : to, id));
    }
  }
  return true;
}

static bool choose(rc_cohort *c, const rc_selection *selection, uint32_t *unknown) {
  Filter filter = {c, selection->group, {0}};
  Buffer seen = {0};
  rc_text search = selection->search.size ? trim(selection->search) : NO_TEXT;
  bool fits = fold_to_scratch(c, search, FOLD_LOOSE, &search) && buffer_append(&filter.search, search.at, search.size);
  if (selection->by_ids) fits = fits && consider_listed(&filter, selection->ids, unknown, &seen);
  else
    for (uint32_t row = 0; fits && row < student_count(c); row++) fits = consider(&filter, row);
  buffer_free(&filter.search);
  buffer_free(&seen);
  return fits;
}

/* Writes what a student sorts by, into room for KEY_BYTES, and returns its size. */
static uint32_t write_key(const rc_cohort *c, uint32_t sort_by, uint32_t row, uint8_t *key) {
  rc_text text = sort_by == RC_BY_ID     ? texts_at(&c->ids, row)
                 : sort_by == RC_BY_NAME ? name_of(c, row)
                                         : group_of(c, row);
  text.size = smaller(text.size, RC_MAX_ID_BYTES);
  return (uint32_t)((sort_by == RC_BY_NAME ? fold(key, text, FOLD_LOOSE) : put_natural_key(key, text)) - key);
}

/* Sorts by eight bytes of the keys at a time, from the last. */
static void sort_by_text(const rc_cohort *c, Sorter *sorter, uint32_t count, uint32_t sort_by, uint64_t flip) {
  uint8_t key[KEY_BYTES];
  uint32_t longest = 0;
  for (uint32_t i = 0; i < count; i++) longest = larger(longest, write_key(c, sort_by, sorter->rows[i], key));
  for (uint32_t end = (longest + 7) / 8 * 8; end; end -= 8) {
    for (uint32_t i = 0; i < count; i++) {
      store64(key + end - 8, 0);
      write_key(c, sort_by, sorter->rows[i], key);
      sorter->keys[i] = __builtin_bswap64(load64(key + end - 8)) ^ flip;
    }
    sort_ascending(sorter, count);
  }
}

static void sort_by_rank(const rc_cohort *c, Sorter *sorter, uint32_t count, uint32_t sort_by, bool reversed) {
  uint32_t students = student_count(c);
  const Column *column = &c->columns[smaller(sort_by, c->subjects)];
  Cards cards;
  for (uint32_t from = 0; from < count; from += cards.count) {
    choose_rows(&cards, sorter->rows, from, smaller(cards_at_once(c), count - from));
    if (sort_by == RC_BY_BEST) find_best_ranks(c, &cards);
    for (uint32_t i = 0; i < cards.count; i++) {
      uint32_t rank = sort_by == RC_BY_ROW    ? from + i + 1
                      : sort_by == RC_BY_BEST ? cards.best_ranks[i]
                                              : cohort_rank(column, cards.rows[i]);
      sorter->keys[from + i] = rank == NO_RANK ? students + 1 : reversed ? students - rank : rank;
    }
  }
  sort_ascending(sorter, count);
}

static bool sort_selection(rc_cohort *c, const rc_selection *selection) {
  uint32_t count = row_count(&c->selection);
  if (!count || (selection->sort_by == RC_BY_ROW && !selection->reversed)) return true;
  Sorter sorter = {0};
  bool fits = sorter_reserve(&sorter, count);
  if (fits) {
    memcpy(sorter.rows, c->selection.bytes, c->selection.size);
    if (selection->sort_by >= RC_BY_ID)
      sort_by_text(c, &sorter, count, selection->sort_by, selection->reversed ? UINT64_MAX : 0);
    else sort_by_rank(c, &sorter, count, selection->sort_by, selection->reversed);
    memcpy(c->selection.bytes, sorter.rows, c->selection.size);
  }
  sorter_free(&sorter);
  return fits;
}

bool rc_select(rc_cohort *c, const rc_selection *selection) {
  bool key_exists =
      selection->sort_by < c->subjects || (selection->sort_by >= RC_BY_OVERALL && selection->sort_by <= RC_BY_GROUP);
  bool group_exists = selection->group == RC_NONE || selection->group < c->groups.names.count;
  if (c->stage != STAGE_RANKED || !key_exists || !group_exists) return misuse(c);
  c->selection.size = 0;
  uint8_t *to = start_output(c, 16);
  if (!to) return false;
  end_output(c, PUT(to, "{\"unknown\":["));
  uint32_t unknown = 0;
  if (!choose(c, selection, &unknown) || !sort_selection(c, selection) || !(to = more_output(c, 64))) {
    c->selection.size = 0;
    return out_of_memory(c);
  }
  to = put_field(put_field(to, "],\"unknownCount\":", unknown), ",\"total\":", row_count(&c->selection));
  return end_output(c, put_byte(to, '}'));
}
