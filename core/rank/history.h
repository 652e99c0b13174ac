/* Earlier exams, each matched to the newest. Changes are worked out as they are asked for, so any exam's rules may
 * change without matching again. */
#ifndef HISTORY_H
#define HISTORY_H

#include "rank/results.h"
#include "table/parts.h"

typedef struct {
  Table table;
  Results results;
  bool ranked;
  uint32_t *rows;     /* by row of the newest: the same student's here, or RC_NONE */
  uint32_t *subjects; /* the same, by subject */
} Exam;

struct History {
  Exam *exams; /* the oldest first */
  uint32_t count;
};

/* The last part is the newest exam, and the others' tables are taken. Adds to an open JSON object who was matched, or
 * else a conflict, which leaves `history` empty. It is zeroed, and must be freed even if this fails. */
bool history_start(History *history, Part *parts, const rci_link *links, uint32_t count, uint64_t seed, Json *json);
void history_free(History *history);

/* The newest counts too. */
ALWAYS_INLINE uint32_t exam_count(const Results *newest) { return newest->history ? newest->history->count + 1 : 1; }

/* One student's paper in one exam. */
typedef struct {
  const Results *results;
  const Column *column; /* NULL if the exam lacks the subject */
  uint32_t row;         /* RC_NONE if the student has no mark there */
  uint32_t track;       /* that the overall is ranked in, or RC_NONE */
} Sitting;

/* `column` and `row` are the newest exam's. */
Sitting sitting_of(const Results *newest, uint32_t exam, const Column *column, uint32_t row);

uint32_t sitting_rank(Sitting sitting);
/* How many were ranked. */
uint32_t sitting_size(Sitting sitting);
/* The students at or below this one, in hundredths of a percent. There must be a mark. */
uint32_t sitting_share(Sitting sitting);

#define NO_CHANGE INT32_MIN

/* The last earlier rank less the newest, so a rise is positive. */
int32_t change_of(const Results *newest, const Column *column, uint32_t row, bool in_group);

#endif
