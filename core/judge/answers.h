/* The figures that explain a line. A whole card holds them too, but is ten times as long. */
#ifndef ANSWERS_H
#define ANSWERS_H

#include "judge/queries.h"
#include "rank/results.h"

/* Appends what rci_answers outputs. */
bool write_answers(const Queries *queries, const Results *results, uint32_t from, uint32_t count, uint32_t places,
                   Buffer *output);

#endif
