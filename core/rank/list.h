/* A pasted list while it is being read: whom it has named so far, and looking students up by name. */
#ifndef LIST_H
#define LIST_H

#include "base/sort.h"
#include "table/table.h"

/* The wrong list may be pasted whole. Unknown entries past this many are counted and not listed. */
enum { MAX_UNKNOWN_LISTED = 1000 };

typedef struct {
  const Table *table;
  Buffer *rows;
  Pool *unknown;
  uint32_t unknown_count;
  Buffer seen;                    /* a bit for each student */
  Buffer typed, name, rival_name; /* folded */
  Buffer owners;                  /* the students whose IDs are in the entry that is being read */
  Sorter by_name;                 /* by name_key, once a name has been looked up */
  bool has_name_keys;
  bool heeds_serials; /* the IDs are serial numbers that are shown, and so may tell namesakes apart */
  bool failed;        /* for want of memory */
} List;

/* For a list that has its table, rows and pool, and is otherwise zeroed. */
bool list_start(List *list);
void list_free(List *list);

bool is_seen(const List *list, uint32_t row);
void mark_seen(List *list, uint32_t row);
void forget_seen(List *list);

/* A student who is already listed keeps their place. */
void take_student(List *list, uint32_t row);
void take_unknown(List *list, rc_text entry);

/* Each lasts until its next call. */
rc_text folded_name(List *list, uint32_t row);
rc_text folded_words(List *list, rc_text typed);

/* Whether `wanted` has words, and all of them are among `words`, whole and in any order. Both are folded. */
bool has_words(rc_text words, rc_text wanted);
/* Whether `words` have a word of the name that is no mere initial, or its Chinese surname. Both are folded. */
bool has_part_of_name(rc_text words, rc_text name);

/* Those who have just one name, with its words in any order. It lasts until other words are folded. */
typedef struct {
  rc_text words;
  uint64_t key;
  uint32_t at, end; /* in `by_name` */
} Namesakes;

Namesakes namesakes_of(List *list, rc_text entry);
/* RC_NONE after the last. */
uint32_t next_namesake(List *list, Namesakes *namesakes);
bool is_a_name(List *list, rc_text entry);
/* Takes everyone of that name, and returns false if there is nobody. */
bool take_by_name(List *list, rc_text entry);

/* "3班" is the class 3. */
bool is_class_of(const List *list, rc_text text, uint32_t row);

#endif
