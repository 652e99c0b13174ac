#include "rank/classes.h"

#include "rank/earlier_exams.h"
#include "rank/text_order.h"

/* ---- Who is in each ---- */

/* Texts that differ only in case, spaces or width are one class, under the first of their spellings. */
static bool group_by_text(Groups *groups, const Pool *texts) {
  Pool keys = {0};
  Buffer key = {0};
  bool ok = RESIZE(groups->of_row, texts->count);
  for (uint32_t row = 0; ok && row < texts->count; row++) {
    rc_text text = trim(pool_at(texts, row));
    uint8_t *to = buffer_room(&key, text.size);
    uint32_t group = to ? index_intern(&groups->index, &keys, text_between(to, fold(to, text, FOLD_LOOSE))) : RC_NONE;
    groups->of_row[row] = group;
    ok = group != RC_NONE && (group < groups->names.count || pool_add_any(&groups->names, text));
  }
  pool_free(&keys);
  buffer_free(&key);
  return ok && list_members(groups, texts->count);
}

bool classes_start(Classes *classes, const Table *table, uint32_t by, uint64_t seed) {
  *classes = (Classes){.groups = table->has_groups ? &table->groups : NULL};
  if (by == RC_NONE) return true;
  classes->groups = &classes->own;
  index_seed(&classes->own.index, seed);
  return group_by_text(&classes->own, &table->extras[by]);
}

void classes_free(Classes *classes) { groups_free(&classes->own); }

static rc_text class_text(const void *groups, uint32_t row) { return group_name(groups, row); }

void sort_by_class(const Classes *classes, Sorter *sorter, uint32_t count) {
  const Groups *groups = classes->groups;
  if (!groups || !count) return;
  /* Two names may sort alike, as 7 and 07 do, and this first sort keeps their students apart. */
  for (uint32_t i = 0; i < count; i++) sorter->keys[i] = groups->of_row[sorter->rows[i]];
  sort_ascending(sorter, count);
  sort_by_text(&(TextOrder){.text_of = class_text, .source = groups}, sorter, count);
}

bool mark_counted(const Criteria *criteria, const Classes *classes, const rci_count *count, Buffer *flags) {
  const Results *results = criteria->results;
  uint32_t rows = student_count(results->table);
  flags->size = 0;
  uint8_t *to = buffer_room(flags, rows);
  if (!to) return false;
  for (uint32_t row = 0; row < rows; row++) {
    bool is_in_track = count->track == RC_NONE || results->tracks->of_row[row] == count->track;
    bool is_in_class =
        !count->of_one_class || (classes->groups && text_equals(group_name(classes->groups, row), count->class_name));
    to[row] = is_in_track && is_in_class && is_counted(criteria, count->kind, count->index, row);
  }
  buffer_commit(flags, to + rows);
  return true;
}

/* ---- Means ---- */

Mean mean_of(const Column *column, const Subset *subset) {
  Mean mean = {0};
  for (uint32_t i = 0; i < subset->count; i++) {
    mean.sum += value_of(column, subset_row(subset, i));
    mean.count += has_mark(column, subset_row(subset, i));
  }
  return mean;
}

Mean earlier_mean_of(const Results *results, uint32_t exam, const Column *column, const Subset *subset,
                     int64_t *per_mark) {
  Mean mean = {0};
  for (uint32_t i = 0; i < subset->count; i++) {
    ExamEntry entry = entry_in_exam(results, exam, column, subset_row(subset, i));
    if (entry.row == RC_NONE) continue;
    *per_mark = entry.column->per_mark;
    mean.sum += value_of(entry.column, entry.row);
    mean.count++;
  }
  return mean;
}

/* Counts are below 2^25, so two means that differ do so within this many binary places. */
enum { MEAN_PLACES = 50 };
_Static_assert(RC_MAX_STUDENTS < 1 << (MEAN_PLACES / 2), "means are ordered exactly");
static const Wide WHOLE_VALUE = (Wide)1 << MEAN_PLACES;

static Wide in_binary(Mean mean) {
  Wide whole = divide_wide_down(mean.sum, mean.count);
  return whole * WHOLE_VALUE + (mean.sum - whole * mean.count) * WHOLE_VALUE / mean.count;
}

bool rank_means(const Column *column, const Mean *means, uint32_t count, uint32_t *ranks) {
  Sorter sorter = {0};
  bool ok = sorter_reserve(&sorter, count);
  uint32_t ranked = 0;
  for (uint32_t i = 0; ok && i < count; i++)
    if (means[i].count) sorter.rows[ranked++] = i;
  /* The key is too wide for one sort. Sorts are stable, so its low half goes first. */
  for (uint32_t i = 0; i < ranked; i++) sorter.keys[i] = ~(uint64_t)in_binary(means[sorter.rows[i]]);
  if (ranked) sort_ascending(&sorter, ranked);
  for (uint32_t i = 0; i < ranked; i++)
    sorter.keys[i] = (uint64_t)INT64_MAX - (uint64_t)(in_binary(means[sorter.rows[i]]) >> 64);
  if (ranked) sort_ascending(&sorter, ranked);

  /* Truncated values may each have lost up to 1, so means that are nearer than that are equal. */
  Wide least_gap = column->truncated ? WHOLE_VALUE : 1;
  for (uint32_t i = 0; i < ranked; i++) {
    const uint32_t *own = &sorter.rows[i];
    bool is_tied = i && in_binary(means[own[-1]]) - in_binary(means[*own]) < least_gap;
    ranks[*own] = is_tied ? ranks[own[-1]] : i + 1;
  }
  sorter_free(&sorter);
  return ok;
}

/* A quotient past this would not fit with its places. Only a percentage of almost nothing is so large. */
static const int64_t LARGEST_QUOTIENT = 1000000000000;

/* Long division, since the dividend has no room to be scaled first. */
static int64_t rounded_quotient(Wide dividend, Wide divisor, uint32_t places) {
  bool is_negative = (dividend < 0) != (divisor < 0);
  Wide rest = dividend < 0 ? -dividend : dividend;
  Wide size = divisor < 0 ? -divisor : divisor;
  if (!size || rest / size > LARGEST_QUOTIENT) return NO_FIGURE;
  int64_t quotient = (int64_t)(rest / size);
  for (uint32_t place = 0; place < places; place++) {
    rest = rest % size * 10;
    quotient = quotient * 10 + (int64_t)(rest / size);
  }
  quotient += 2 * (rest % size) >= size;
  return is_negative ? -quotient : quotient;
}

/* The difference of two means, times both their counts. */
static Wide cross_difference(Mean mean, Mean reference) {
  return mean.sum * reference.count - reference.sum * mean.count;
}

int64_t difference_of(Mean mean, Mean reference, int64_t per_mark, uint32_t places) {
  return rounded_quotient(cross_difference(mean, reference), (Wide)per_mark * mean.count * reference.count, places);
}

int64_t percent_difference_of(Mean mean, Mean reference, uint32_t places) {
  return rounded_quotient(100 * cross_difference(mean, reference), reference.sum * mean.count, places);
}
