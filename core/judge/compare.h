/* Comparing a program's output with the right one, or with a variation on it. */
#ifndef COMPARE_H
#define COMPARE_H

#include "base/json.h"
#include "judge/queries.h"
#include "rank/results.h"

/* Reports as rc_compare says. */
void compare_output(Json *json, const Results *results, const Queries *queries, rc_text attempt,
                    const rc_variation *variation, uint32_t examples);

/* Reports as rci_reproduce says. */
void reproduce_output(Json *json, const Results *results, const Queries *queries, rc_text attempt,
                      uint32_t suspect_query, const rci_program *programs, uint32_t count);

#endif
