#include "rank/listed_names.h"

#include "rank/typed.h"

/* The text without the words that have digits at either end, such as a register's number, a class or a mark. */
static rc_text within_numbers(rc_text text) {
  const uint8_t *start = NULL;
  const uint8_t *end = NULL;
  for (rc_text word = take_word(&text); word.size; word = take_word(&text)) {
    if (has_digit(word)) continue;
    if (!start) start = word.at;
    end = text_end(word);
  }
  return start ? text_between(start, end) : NO_TEXT;
}

static rc_text last_word_of(rc_text text) {
  rc_text last = text;
  for (rc_text word = take_word(&text); word.size; word = take_word(&text)) last = word;
  return last;
}

static bool is_class_of_a_namesake(List *list, rc_text text, rc_text name) {
  Namesakes namesakes = namesakes_of(list, name);
  for (uint32_t row = next_namesake(list, &namesakes); row != RC_NONE; row = next_namesake(list, &namesakes))
    if (text_equals(text, group_of(list->table, row))) return true;
  return false;
}

/* The student's name that a cell holds, or an empty text. */
static rc_text name_in(List *list, rc_text cell) {
  if (is_a_name(list, cell)) return cell;
  rc_text words = within_numbers(cell);
  if (!words.size || is_a_name(list, words)) return words;
  rc_text last = last_word_of(words);
  rc_text before_last = trim(text_between(words.at, last.at));
  return before_last.size && is_class_of_a_namesake(list, last, before_last) ? before_last : NO_TEXT;
}

/* How many cells hold a name. The last is put in `name`. */
static uint32_t count_names(List *list, rc_text line, rc_text *name) {
  uint32_t count = 0;
  for (rc_text cell = take_cell(&line); cell.size; cell = take_cell(&line)) {
    rc_text found = name_in(list, cell);
    if (!found.size) continue;
    *name = found;
    count++;
  }
  return count;
}

bool has_a_name(List *list, rc_text line) {
  rc_text name;
  return name_in(list, line).size || count_names(list, line, &name);
}

/* A number at the start is more likely the register's own than a class. */
static bool has_class_in(const List *list, rc_text text, uint32_t row) {
  rc_text rest = text;
  rc_text first = take_word(&rest);
  if (is_all_digits(first)) text = rest;
  rc_text words = text;
  for (rc_text word = take_word(&words); word.size; word = take_word(&words))
    if (has_digit(word) ? is_class_of(list, word, row) : text_equals(word, group_of(list->table, row))) return true;
  for (rc_text cell = take_cell(&text); cell.size; cell = take_cell(&text))
    if (text_equals(cell, group_of(list->table, row))) return true;
  return false;
}

/* Of namesakes, only those whose class is in the entry are taken, if any are. */
static void take_namesakes(List *list, rc_text name, rc_text entry) {
  bool is_placed = false;
  Namesakes namesakes = namesakes_of(list, name);
  for (uint32_t row = next_namesake(list, &namesakes); row != RC_NONE; row = next_namesake(list, &namesakes)) {
    if (!has_class_in(list, entry, row)) continue;
    take_student(list, row);
    is_placed = true;
  }
  if (!is_placed) take_by_name(list, name);
}

/* Beside the only name of a line, a cell with a digit or with the student's class is no entry of its own. */
static void take_one_name(List *list, rc_text name, rc_text line) {
  take_namesakes(list, name, line);
  for (rc_text cell = take_cell(&line); cell.size; cell = take_cell(&line)) {
    bool is_about_student =
        name_in(list, cell).size || !within_numbers(cell).size || is_class_of_a_namesake(list, cell, name);
    if (!is_about_student) take_unknown(list, cell);
  }
}

static void take_each_cell(List *list, rc_text line, bool has_names) {
  for (rc_text cell = take_cell(&line); cell.size; cell = take_cell(&line)) {
    rc_text name = name_in(list, cell);
    if (name.size) take_namesakes(list, name, cell);
    else if (!has_names || !is_all_digits(cell)) take_unknown(list, cell);
  }
}

void take_names(List *list, rc_text line, bool is_row) {
  if (!line.size) return;
  /* A name may run over several cells, as "Lee, Ann" does. */
  rc_text name = name_in(list, line);
  if (name.size) {
    take_namesakes(list, name, line);
    return;
  }
  uint32_t count = count_names(list, line, &name);
  if (is_row && count == 1) take_namesakes(list, name, line);
  else if (is_row) take_unknown(list, line);
  else if (count == 1) take_one_name(list, name, line);
  else take_each_cell(list, line, count > 0);
}
