/* Finding students by a pasted list. */
#ifndef LISTED_H
#define LISTED_H

#include "table/table.h"

/* The wrong list may be pasted whole. Unknown entries past this many are counted and not listed. */
enum { MAX_UNKNOWN_LISTED = 1000 };

/* Adds to `rows` each student of a pasted list, once and in its order. A line is a register's row, a name, or several
 * IDs or names. With `only_names`, nobody is found by ID. The entries that are nobody's go to `unknown`. */
bool find_listed(const Table *table, rc_text pasted, bool only_names, Buffer *rows, Pool *unknown,
                 uint32_t *unknown_count);

#endif
