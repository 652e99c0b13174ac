/* Finding how a column is made from others. A formula is sought on the sample, and then checked on every student. */
#ifndef FORMULAS_H
#define FORMULAS_H

#include "read/sheet.h"

/* Writes the formula as JSON, or null. */
bool report_formula(Json *json, Sheet *sheet, const rci_question *question);

#endif
