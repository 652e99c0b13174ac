/* Making Results: the overall, ranks, medians, and the same within groups. */
#ifndef RULES_H
#define RULES_H

#include "rank/results.h"

bool rules_fit(const Table *table, const rc_rules *rules);

/* `results` is zeroed, or holds earlier results of the same table, whose memory is used again. After a failure it is
 * good only for that, or to be freed. */
bool apply_rules(Results *results, const Table *table, const rc_rules *rules);

#endif
