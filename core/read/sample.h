/* Putting the students in an order that comes from what their rows hold, and so not from the sheet's. */
#ifndef SAMPLE_H
#define SAMPLE_H

#include "read/sheet.h"

/* Fills in the sheet's `sample`: a few hundred students, among them some with a mark in each column that has any. */
bool sample_students(Sheet *sheet);

/* Finds the first student's row that equals an earlier one, unless the layout keeps either. Both count from 0. */
bool find_twins(const Sheet *sheet, const rci_layout *layout, Repeat *twins);

#endif
