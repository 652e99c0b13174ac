/* What came of applying the rules, in JSON: what they found, and the students whose marks may be missing. */
#ifndef RANKING_REPORT_H
#define RANKING_REPORT_H

#include "rank/results.h"

void report_ranking(Json *json, const Results *results);

#endif
