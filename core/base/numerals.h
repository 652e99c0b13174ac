/* An index of texts that are all numbers of one width, and not sparse, as The Best Rank's IDs are.
 *
 * Each possible number has a bit. The count of set bits before a number's own is its place in a list of positions.
 * For a million IDs of 7 digits that is 6.5 MB to look in, where hashing and comparing keys takes 24. */
#ifndef NUMERALS_H
#define NUMERALS_H

#include "base/pool.h"

typedef struct {
  uint32_t bits;   /* of 32 numbers */
  uint32_t before; /* how many smaller numbers there are */
} NumeralBlock;

typedef struct {
  uint32_t width; /* 0 unless it has been built */
  uint32_t span;  /* 10^width, which stands for any other text */
  NumeralBlock *blocks;
  uint32_t *positions; /* by place, from 1; the first is RC_NONE */
} Numerals;

/* Leaves the width 0 if the texts are not of that kind, or one repeats. Returns false only when out of memory. */
bool numerals_build(Numerals *numerals, const Pool *pool);
void numerals_free(Numerals *numerals);

/* Each position is RC_NONE if the text is not there. */
void numerals_find(const Numerals *numerals, const Key *keys, uint32_t count, uint32_t *positions);

#endif
