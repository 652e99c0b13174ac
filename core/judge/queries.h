/* The queries of judge input. */
#ifndef QUERIES_H
#define QUERIES_H

#include "table/table.h"

/* Marks, among the answers, a query whose ID is unknown. The other bits index `unknown_ids`. */
#define UNKNOWN_ID 0x80000000U

typedef struct {
  uint32_t problem; /* RC_BEST_RANK or RC_FEEDBACK, or 0 where there is no judge input */
  Buffer answers;   /* for each query, its student's row */
  Pool unknown_ids;
  uint32_t *lines; /* by row: the output line, packed as lines.h says */
} Queries;

ALWAYS_INLINE uint32_t query_count(const Queries *queries) { return number_count(&queries->answers); }

ALWAYS_INLINE rc_text query_text(const Queries *queries, const Table *table, uint32_t answer) {
  return answer & UNKNOWN_ID ? pool_at(&queries->unknown_ids, answer & ~UNKNOWN_ID) : pool_at(&table->ids, answer);
}

#endif
