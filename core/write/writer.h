/* What the formats share while a range of students is written. */
#ifndef WRITER_H
#define WRITER_H

#include "base/put.h"
#include "rank/card.h"
#include "write/view.h"

typedef struct {
  const Results *results;
  const View *view; /* for the table's formats */
  const rc_range *range;
  const rci_style *style;
  Pool labels;       /* the subjects' names and then the overall's, escaped once so that rows only copy them */
  Pool result_words; /* for failing and for passing, padded as a cell's text must be */
  bool labels_need_quotes;
  uint64_t label_bytes;   /* of all the labels together */
  uint64_t student_bytes; /* the most that a student takes, not counting ID, name, group and extras */
  uint64_t rooms[BATCH];  /* the same for each student of the batch, with their texts */
  Cards cards;            /* the batch that is being written */
  uint32_t first;         /* that batch's place in the list that the range is of */
} Writer;

/* Students are written with no bounds checks, into room that is made first. So each format says how much it may need.
 *
 * This is the room for a JSON field whose value is a number, a flag or brackets. Text needs room_for_text besides. */
#define FIELD_BYTES(key) (sizeof(",\"" key "\":") + NUMBER_BYTES)

static inline uint64_t room_for_text(uint64_t size) { return size * ESCAPE_GROWTH; }

static inline uint64_t room_for_longest(const Pool *texts) {
  uint32_t longest = 0;
  for (uint32_t i = 0; i < texts->count; i++) longest = larger(longest, pool_at(texts, i).size);
  return room_for_text(longest);
}

#endif
