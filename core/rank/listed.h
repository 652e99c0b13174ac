/* Finding students by a pasted list. */
#ifndef LISTED_H
#define LISTED_H

#include "internal.h"
#include "rank/list.h"

/* Adds to `rows` each student of a pasted list, once and in its order. A line is a register's row, a name, or several
 * IDs or names. The entries that are nobody's go to `unknown`. */
bool find_listed(const Table *table, rc_text pasted, enum rci_listed_by listed_by, Buffer *rows, Pool *unknown,
                 uint32_t *unknown_count);

#endif
