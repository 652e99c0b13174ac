/* Changes to a grid's cells, made before a table is built from it. */
#ifndef RESHAPE_H
#define RESHAPE_H

#include "read/sheet.h"

/* Where spaces part the columns, the words of a name look like columns too. In each row from `first_row` that is longer
 * than `width`, this joins them again. */
bool rejoin_names(Grid *grid, uint32_t first_row, uint32_t column, uint32_t width);

/* Makes rows of the columns. The row numbered n becomes the nth column, and stays hidden if it was. */
bool transpose_grid(Grid *grid);

/* Gives a student's empty cell what the student above has. */
void fill_down(Sheet *sheet, uint32_t column);

/* Replaces the text of a cell in the row with this number, if there is one. */
bool correct_cell(Grid *grid, uint32_t number, uint32_t column, rc_text text);

#endif
