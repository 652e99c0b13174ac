#include "table/row_numbers.h"

typedef struct {
  uint32_t position, number;
} Jump;

bool row_numbers_jump(RowNumbers *numbers, uint32_t number) {
  numbers->last_jump = numbers->count;
  return buffer_append(&numbers->jumps, &(Jump){numbers->count, number}, sizeof(Jump));
}

uint32_t search_row_number(const RowNumbers *numbers, uint32_t position) {
  const Jump *jumps = (const void *)numbers->jumps.bytes;
  uint32_t low = 0;
  for (uint32_t high = numbers->jumps.size / sizeof *jumps; low < high;) {
    uint32_t middle = (low + high) / 2;
    if (jumps[middle].position <= position) low = middle + 1;
    else high = middle;
  }
  return low ? jumps[low - 1].number + (position - jumps[low - 1].position) : position + 1;
}

uint32_t row_position_of(const RowNumbers *numbers, uint32_t number) {
  uint32_t low = 0;
  for (uint32_t high = numbers->count; low < high;) {
    uint32_t middle = (low + high) / 2;
    if (row_number_at(numbers, middle) < number) low = middle + 1;
    else high = middle;
  }
  return low;
}
