/* A stable radix sort of rows by 64-bit keys. */
#ifndef SORT_H
#define SORT_H

#include "base/buffer.h"

/* Fill `keys` and `rows`, sort, and read them again: sorting may swap them with the spares. */
typedef struct {
  uint64_t *keys, *spare_keys;
  uint32_t *rows, *spare_rows;
} Sorter;

/* The sorter must be freed even if this fails. */
bool sorter_reserve(Sorter *sorter, uint32_t capacity);
void sorter_free(Sorter *sorter);
void sort_ascending(Sorter *sorter, uint32_t count);

#endif
