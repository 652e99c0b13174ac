/* The overall: an exact weighted mean, total or percentage. */
#ifndef OVERALL_H
#define OVERALL_H

#include "rank/results.h"

/* Gives the overall's column its levels, under the rules in `results`; and with grades, each student's. */
bool level_overall(Results *results);

#endif
