/* What the formats share while a range of students is written. */
#ifndef WRITER_H
#define WRITER_H

#include "rank/card.h"
#include "write/view.h"

typedef struct {
  const Results *results;
  const View *view; /* for the table's formats */
  const rc_range *range;
  const rci_style *style;
  Pool labels; /* the subjects' names and then the overall's, escaped once so that rows only copy them */
  bool labels_need_quotes;
  uint64_t card_bytes; /* the most that a student takes, not counting ID, name, group and extras */
  Cards cards;         /* the batch that is being written */
  uint32_t first;      /* that batch's place in the list that the range is of */
} Writer;

#endif
