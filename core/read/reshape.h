/* Changes to a grid's cells, made before its rows are judged. */
#ifndef RESHAPE_H
#define RESHAPE_H

#include "read/grid.h"

/* Where spaces part the columns, the words of a name look like columns too. In each row from `first_row` that is longer
 * than `width`, this joins them again. */
bool rejoin_names(Grid *grid, uint32_t first_row, uint32_t column, uint32_t width);

#endif
