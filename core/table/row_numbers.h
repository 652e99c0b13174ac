/* The number that each of a list of rows has in its file. They mostly count up by one, so only the jumps are kept. */
#ifndef ROW_NUMBERS_H
#define ROW_NUMBERS_H

#include "base/buffer.h"

typedef struct {
  Buffer jumps;
  uint32_t count, last;
  uint32_t last_jump; /* its position */
} RowNumbers;

bool row_numbers_jump(RowNumbers *numbers, uint32_t number);

/* Each number must be larger than the last. */
ALWAYS_INLINE bool row_numbers_add(RowNumbers *numbers, uint32_t number) {
  if (number != numbers->last + 1 && !row_numbers_jump(numbers, number)) return false;
  numbers->last = number;
  numbers->count++;
  return true;
}

/* Adds rows that follow the last one for one. */
ALWAYS_INLINE void row_numbers_extend(RowNumbers *numbers, uint32_t count) {
  numbers->last += count;
  numbers->count += count;
}

uint32_t search_row_number(const RowNumbers *numbers, uint32_t position);

ALWAYS_INLINE uint32_t row_number_at(const RowNumbers *numbers, uint32_t position) {
  return position >= numbers->last_jump ? numbers->last - (numbers->count - 1 - position)
                                        : search_row_number(numbers, position);
}

/* The position of the first row whose number is at least this, or the count if there is none. */
uint32_t row_position_of(const RowNumbers *numbers, uint32_t number);

#endif
