/* Whether lines of The Best Rank could come from giving students with equal marks different ranks, in any order. */
#ifndef SPLIT_TIES_H
#define SPLIT_TIES_H

#include "judge/mimic.h"

/* The line, packed as lines.h says, if it could be this student's; else 0. */
uint32_t split_line(const Mimic *mimic, uint32_t row, rc_text line);

/* Whether some order of each tie gives all these lines at once. They are by row, each from split_line or 0 for none.
 * `places` is room for a number for each student. */
bool splits_agree(const Mimic *mimic, const uint32_t *lines, uint32_t *places);

#endif
