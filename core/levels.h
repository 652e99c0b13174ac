/* Turning a column's values into levels, in linear time. The levelling functions return false when out of memory. */
#ifndef LEVELS_H
#define LEVELS_H

#include "cohort.h"

#define NO_VALUE INT64_MIN

/* Replaces the marks in the column's cells with their levels. */
bool level_marks(Column *column, uint32_t rows);

/* Fills the column's cells with the levels of `values`. */
bool level_values(Column *column, const int64_t *values, uint32_t rows);

/* The level of the student who stands at this place, from 0 at the top. */
uint32_t level_at_place(const Column *column, uint32_t place);

#endif
