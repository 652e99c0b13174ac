#include "table/levels.h"

#include "base/sort.h"

#include <stdlib.h>

/* Counting beats sorting while the table of counts is not much larger than the column. */
enum { SLOTS_PER_ROW = 16, FREE_SLOTS = 4096, MAX_SLOTS = 1 << 23 };

/* Marks are 32 bits wide and overall values 64. The loops over rows are inlined once for each. */
typedef struct {
  const void *values;
  bool wide;
  uint32_t rows;
} Source;

ALWAYS_INLINE int64_t value_at(Source source, uint32_t row) {
  return source.wide ? ((const int64_t *)source.values)[row] : ((const int32_t *)source.values)[row];
}

ALWAYS_INLINE int64_t missing(Source source) { return source.wide ? NO_VALUE : NO_MARK; }

static Source block_at(Source source, uint32_t from) {
  size_t width = source.wide ? sizeof(int64_t) : sizeof(int32_t);
  return (Source){(const uint8_t *)source.values + from * width, source.wide, block_end(from, source.rows) - from};
}

/* Every value is `top` less a whole number of steps of 2^shift, at most `steps` of them. */
typedef struct {
  int64_t top;
  uint64_t steps;
  uint32_t shift;
} Extent;

/* Less one, the missing value wraps round to the largest, and so leaves the minimum alone. */
typedef struct {
  int64_t top, below_bottom;
  uint64_t bits; /* that any value has */
} Bounds;

/* Written for each width in its own type, so that the loop is vectorised. */
#define WIDEN(Signed, Unsigned)                                                                                        \
  do {                                                                                                                 \
    const Signed *values = block.values;                                                                               \
    Signed high = (Signed)bounds.top;                                                                                  \
    Signed below_low = (Signed)bounds.below_bottom;                                                                    \
    Unsigned any = 0;                                                                                                  \
    for (uint32_t row = 0; row < block.rows; row++) {                                                                  \
      Signed below = (Signed)((Unsigned)values[row] - 1);                                                              \
      high = values[row] > high ? values[row] : high;                                                                  \
      below_low = below < below_low ? below : below_low;                                                               \
      any |= (Unsigned)values[row];                                                                                    \
    }                                                                                                                  \
    bounds = (Bounds){high, below_low, bounds.bits | any};                                                             \
  } while (0)

NEVER_INLINE static Bounds widened(Bounds bounds, Source block) {
  if (block.wide) WIDEN(int64_t, uint64_t);
  else WIDEN(int32_t, uint32_t);
  return bounds;
}

static Extent measure(Source source) {
  Bounds bounds = {missing(source), source.wide ? INT64_MAX : INT32_MAX, 0};
  for (uint32_t from = 0; from < source.rows; from += BLOCK_ROWS) bounds = widened(bounds, block_at(source, from));
  if (bounds.top == missing(source)) return (Extent){0};
  uint32_t shift = lowest_bit(bounds.bits | 1U << 30);
  return (Extent){bounds.top, ((uint64_t)bounds.top - (uint64_t)bounds.below_bottom - 1) >> shift, shift};
}

ALWAYS_INLINE uint64_t steps_below_top(Extent extent, int64_t value) {
  return ((uint64_t)extent.top - (uint64_t)value) >> extent.shift;
}

static bool reserve_levels(Levels *levels, uint32_t distinct) {
  if (!RESIZE(levels->values, distinct + 1) || !RESIZE(levels->above, distinct + 1)) return false;
  levels->count = distinct;
  levels->values[distinct] = 0;
  return true;
}

static void set_level(Levels *levels, uint32_t level, Extent extent, uint64_t steps, uint32_t above) {
  levels->values[level] = (int64_t)((uint64_t)extent.top - (steps << extent.shift));
  levels->above[level] = above;
}

/* Turns each slot's count into its level. The last slot is for missing values. */
static bool number_slots(Levels *levels, Extent extent, uint32_t *slots, uint32_t last) {
  uint32_t distinct = 0;
  for (uint32_t slot = 0; slot < last; slot++) distinct += slots[slot] != 0;
  if (!reserve_levels(levels, distinct)) return false;
  uint32_t above = 0;
  for (uint32_t slot = 0, level = 0; slot < last; slot++) {
    if (!slots[slot]) continue;
    set_level(levels, level, extent, slot, above);
    above += slots[slot];
    slots[slot] = level++;
  }
  levels->above[distinct] = above;
  slots[last] = distinct;
  return true;
}

/* Puts each row's slot in its cell, and counts the rows in each slot. */
ALWAYS_INLINE void fill_slots(Source source, Extent extent, uint32_t *cells, uint32_t *slots) {
  uint32_t last = (uint32_t)extent.steps + 1;
  for (uint32_t row = 0; row < source.rows; row++) {
    int64_t value = value_at(source, row);
    cells[row] = value == missing(source) ? last : (uint32_t)steps_below_top(extent, value);
  }
  for (uint32_t row = 0; row < source.rows; row++) slots[cells[row]]++;
}

NEVER_INLINE static void fill_slots_of_block(Source block, Extent extent, uint32_t *cells, uint32_t *slots) {
  if (block.wide) fill_slots((Source){block.values, true, block.rows}, extent, cells, slots);
  else fill_slots((Source){block.values, false, block.rows}, extent, cells, slots);
}

NEVER_INLINE static void replace_slots(uint32_t *cells, uint32_t count, const uint32_t *levels) {
  for (uint32_t i = 0; i < count; i++) cells[i] = levels[cells[i]];
}

static bool level_by_counting(Levels *levels, Source source, Extent extent) {
  uint32_t last = (uint32_t)extent.steps + 1;
  uint32_t *slots = calloc(last + 1, sizeof *slots);
  if (!slots) return false;
  for (uint32_t from = 0; from < source.rows; from += BLOCK_ROWS)
    fill_slots_of_block(block_at(source, from), extent, levels->of_row + from, slots);
  bool numbered = number_slots(levels, extent, slots, last);
  for (uint32_t from = 0; numbered && from < source.rows; from += BLOCK_ROWS)
    replace_slots(levels->of_row + from, block_at(source, from).rows, slots);
  free(slots);
  return numbered;
}

static bool number_sorted(Levels *levels, Extent extent, const Sorter *sorted, uint32_t count, uint32_t rows) {
  uint32_t distinct = 0;
  for (uint32_t i = 0; i < count; i++) distinct += !i || sorted->keys[i] != sorted->keys[i - 1];
  if (!reserve_levels(levels, distinct)) return false;
  for (uint32_t row = 0; count < rows && row < rows; row++) levels->of_row[row] = distinct;
  for (uint32_t i = 0, next = 0; i < count; i++) {
    if (!i || sorted->keys[i] != sorted->keys[i - 1]) set_level(levels, next++, extent, sorted->keys[i], i);
    levels->of_row[sorted->rows[i]] = next - 1;
  }
  levels->above[distinct] = count;
  return true;
}

static bool level_by_sorting(Levels *levels, Source source, Extent extent) {
  Sorter sorter = {0};
  bool done = sorter_reserve(&sorter, source.rows);
  if (done) {
    uint32_t count = 0;
    for (uint32_t row = 0; row < source.rows; row++) {
      int64_t value = value_at(source, row);
      if (value == missing(source)) continue;
      sorter.keys[count] = steps_below_top(extent, value);
      sorter.rows[count++] = row;
    }
    sort_ascending(&sorter, count);
    done = number_sorted(levels, extent, &sorter, count, source.rows);
  }
  sorter_free(&sorter);
  return done;
}

static bool level(Levels *levels, Source source) {
  Extent extent = measure(source);
  bool narrow = extent.steps < smaller(source.rows * SLOTS_PER_ROW + FREE_SLOTS, MAX_SLOTS);
  return narrow ? level_by_counting(levels, source, extent) : level_by_sorting(levels, source, extent);
}

bool level_marks(Levels *levels, uint32_t rows) { return level(levels, (Source){levels->of_row, false, rows}); }

bool level_values(Levels *levels, const int64_t *values, uint32_t rows) {
  return RESIZE(levels->of_row, rows) && level(levels, (Source){values, true, rows});
}

uint32_t level_at_place(const Levels *levels, uint32_t place) {
  uint32_t low = 0;
  uint32_t high = levels->count;
  while (low + 1 < high) {
    uint32_t middle = (low + high) / 2;
    if (levels->above[middle] <= place) low = middle;
    else high = middle;
  }
  return low;
}

void levels_free(Levels *levels) {
  free(levels->of_row);
  free(levels->values);
  free(levels->above);
  *levels = (Levels){0};
}
