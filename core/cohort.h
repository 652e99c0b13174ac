/* What a cohort holds, shared by the files that load, rank and read it. */
#ifndef COHORT_H
#define COHORT_H

#include "index.h"
#include "text.h"

/* Marks, among the answers, a query whose ID is unknown. The other bits index `strangers`. */
#define STRANGER 0x80000000U

typedef struct {
  uint32_t sat;         /* how many have a mark */
  int64_t twice_median; /* doubled, so that the mean of two marks is whole */
} Middle;

/* Worse than any rank. */
enum { NO_RANK = 0x7FFFFFFF };

/* A level's cells as CSV, once they have been written. */
typedef struct {
  uint8_t text[31];
  uint8_t size;
} Memo;

/* A subject, or the overall. Its distinct values, highest first, are its levels. Ranks and medians follow from
 * how many students are on each level, so a student needs only a level. */
typedef struct {
  uint32_t *cells; /* by row: the mark while loading, then its level; `levels` itself means no mark */
  uint32_t levels;
  int64_t *values; /* by level, and 0 for no mark */
  uint32_t *above; /* by level: how many students are higher; for no mark, how many have one */
  uint32_t *ranks; /* by level, under the rules */
  Memo *memos;     /* by level, or NULL */
  Middle middle;
  /* By row: twice the rank in the group, plus 1 if it is shared. The high half exists only for very large groups. */
  uint16_t *group_standings[2];
  Middle *group_middles; /* by group */
  uint32_t weight, full_marks;
} Column;

typedef struct {
  Texts names;
  Index index;
  uint32_t *of_row;
  uint32_t *members; /* rows, group after group */
  uint32_t *starts;  /* by group, and one more: where its members begin */
} Groups;

typedef enum { STAGE_OPEN, STAGE_LOADING, STAGE_FAILED, STAGE_SEALED, STAGE_RANKED } Stage;

typedef struct JudgeReader JudgeReader;
typedef struct SheetReader SheetReader;

struct rc_cohort {
  Stage stage;
  rc_error error;
  uint64_t seed;
  Buffer output;
  Buffer scratch;

  /* While loading. */
  JudgeReader *judge;
  SheetReader *sheet;
  Buffer pending;      /* input that does not yet end a row */
  uint32_t retry_size; /* how much of it is worth scanning again */
  Buffer row_gaps;     /* where rows of input stop following students one for one */
  uint32_t last_source_row;

  uint32_t capacity; /* rows that the arrays have room for */
  Texts ids;         /* its count is the number of students */
  Index index;
  bool has_names, has_groups;
  Texts names;
  Groups groups;
  uint32_t subjects;
  Column *columns; /* the subjects, then the overall */

  uint32_t problem; /* 0 for a sheet */
  Buffer answers;   /* for each query, its student's row */
  Texts strangers;
  uint32_t *lines; /* by row: the output line, packed as lines.h says */

  rc_rules rules;
  Texts subject_names;
  uint32_t weight_sum;
  bool by_share;       /* margins are ordered as shares of unequal full marks */
  bool overall_is_sum; /* the overall's values are the weighted sums themselves */
  double overall_unit; /* turns the overall's values into marks */

  Buffer selection; /* rows */
};

ALWAYS_INLINE uint32_t student_count(const rc_cohort *c) { return c->ids.count; }
ALWAYS_INLINE Column *overall_column(const rc_cohort *c) { return &c->columns[c->subjects]; }

/* Lists of rows are kept in buffers. */
ALWAYS_INLINE uint32_t *rows_in(const Buffer *buffer) { return (uint32_t *)(void *)buffer->bytes; }
ALWAYS_INLINE uint32_t row_count(const Buffer *buffer) { return buffer->size / sizeof(uint32_t); }

typedef struct {
  uint32_t row, column, expected, found;
} Place;

/* These record an error and return false. */
bool refuse(rc_cohort *c, const char *code, Place place, rc_text text);
bool misuse(rc_cohort *c);

static inline bool out_of_memory(rc_cohort *c) {
  refuse(c, "out-of-memory", (Place){0}, NO_TEXT);
  return false;
}

/* Empties the output and returns room for `size` bytes; NULL, with the error recorded, if there is none. */
uint8_t *start_output(rc_cohort *c, uint64_t size);
/* The same, keeping what is there. */
uint8_t *more_output(rc_cohort *c, uint64_t size);
bool end_output(rc_cohort *c, const uint8_t *end);

/* These put text in the scratch buffer, where it stays until the next use. */
bool copy_to_scratch(rc_cohort *c, rc_text text, rc_text *copy);
bool fold_to_scratch(rc_cohort *c, rc_text text, Folding folding, rc_text *folded);

/* Looks up an ID as a person gave it. *row is RC_NONE if it is unknown. */
bool find_student(rc_cohort *c, rc_text id, uint32_t *row);

void column_free(Column *column);

#endif
