/* The lines of a pasted list, where students are told by their names and not by any number. */
#ifndef LISTED_NAMES_H
#define LISTED_NAMES_H

#include "rank/list.h"

/* Whether the line, or a cell of it, is a student's name. Numbers and their class may stand beside that. */
bool has_a_name(List *list, rc_text line);

/* Whether the line is just a name and a class such as "7A", and so has no ID though it has a digit. */
bool is_name_and_class(List *list, rc_text line);

/* Takes those whom a line names. A sheet's row must name just one, and its other cells are then passed over. */
void take_names(List *list, rc_text line, bool is_row);

#endif
