/* Rows in the order of a text that each has, such as an ID, a name or a class. */
#ifndef TEXT_ORDER_H
#define TEXT_ORDER_H

#include "base/sort.h"

typedef struct {
  rc_text (*text_of)(const void *source, uint32_t row);
  const void *source;
  bool is_name;  /* names are folded, and other texts take their natural order: 2 before 10 */
  uint64_t flip; /* all ones for the reverse order */
} TextOrder;

/* Sorts the first `count` of the sorter's rows. Those whose texts sort alike keep their order. */
void sort_by_text(const TextOrder *order, Sorter *sorter, uint32_t count);

#endif
