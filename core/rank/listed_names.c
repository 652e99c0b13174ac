#include "rank/listed_names.h"

#include "rank/typed.h"

/* ---- The name in a cell ---- */

/* Whether a word is digits with at most some punctuation, as "3", "3." and "60.5" are. A class such as "7A" is not. */
static bool is_number_word(rc_text word) {
  for (uint32_t i = 0; i < word.size; i++)
    if (is_letter(word.at[i]) || word.at[i] > 0x7F) return false;
  return has_digit(word);
}

/* The digits that number a line, as in "3 Ann" and "3.李芳", or an empty text. What follows them is put in `rest`. */
static rc_text leading_number(rc_text text, rc_text *rest) {
  rc_text others = text;
  rc_text word = take_word(&others);
  const uint8_t *at = word.at;
  while (at < text_end(word) && is_digit(*at)) at++;
  rc_text number = text_between(word.at, at);
  while (at < text_end(word) && *at <= 0x7F && !is_alphanumeric(*at)) at++;
  bool is_numbered = number.size && (at > text_end(number) || number.size == word.size);
  *rest = is_numbered ? trim(text_between(at, text_end(text))) : text;
  return is_numbered ? number : NO_TEXT;
}

static rc_text before_closing_numbers(rc_text text) {
  const uint8_t *end = text.at;
  rc_text rest = text;
  for (rc_text word = take_word(&rest); word.size; word = take_word(&rest))
    if (!is_number_word(word)) end = text_end(word);
  return text_between(text.at, end);
}

static rc_text last_word_of(rc_text text) {
  rc_text last = text;
  for (rc_text word = take_word(&text); word.size; word = take_word(&text)) last = word;
  return last;
}

/* A class with no digit must be spelt whole, or "Adams" would be the class A. */
static bool names_class_of(const List *list, rc_text text, uint32_t row) {
  return has_digit(text) ? is_class_of(list, text, row) : text_equals(text, group_of(list->table, row));
}

static bool is_class_of_a_namesake(List *list, rc_text text, rc_text name) {
  if (!name.size) return false;
  Namesakes namesakes = namesakes_of(list, name);
  for (uint32_t row = next_namesake(list, &namesakes); row != RC_NONE; row = next_namesake(list, &namesakes))
    if (names_class_of(list, text, row)) return true;
  return false;
}

/* The name in a text that starts or ends with that student's class, or an empty text. */
static rc_text name_beside_class(List *list, rc_text text) {
  rc_text after_first = text;
  rc_text first = take_word(&after_first);
  if (is_class_of_a_namesake(list, first, trim(after_first))) return trim(after_first);
  rc_text last = last_word_of(text);
  rc_text before_last = trim(text_between(text.at, last.at));
  return is_class_of_a_namesake(list, last, before_last) ? before_last : NO_TEXT;
}

/* The student's name that a cell holds, or an empty text. As little is taken off as will do, since a name may end in a
 * number too. */
static rc_text name_in(List *list, rc_text cell) {
  if (is_a_name(list, cell)) return cell;
  rc_text unnumbered;
  leading_number(cell, &unnumbered);
  if (!unnumbered.size || is_a_name(list, unnumbered)) return unnumbered;
  rc_text words = before_closing_numbers(unnumbered);
  if (!words.size || is_a_name(list, words)) return words;
  return name_beside_class(list, words);
}

/* ---- The names in a line ---- */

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

bool is_name_and_class(List *list, rc_text line) {
  rc_text rest = line;
  for (rc_text word = take_word(&rest); word.size; word = take_word(&rest))
    if (is_number_word(word)) return false;
  return has_digit(line) && name_beside_class(list, line).size;
}

/* ---- Taking them ---- */

static bool has_class_in(const List *list, rc_text text, uint32_t row) {
  rc_text words = text;
  for (rc_text word = take_word(&words); word.size; word = take_word(&words))
    if (names_class_of(list, word, row)) return true;
  for (rc_text cell = take_cell(&text); cell.size; cell = take_cell(&text))
    if (names_class_of(list, cell, row)) return true;
  return false;
}

/* How well an entry fits one of several namesakes. Their class outweighs their serial number, which the entry's own
 * number may equal by chance. */
static uint32_t fit_of(const List *list, rc_text entry, uint32_t row) {
  rc_text rest;
  rc_text number = leading_number(entry, &rest);
  bool has_serial = list->heeds_serials && find_student(list->table, number) == row;
  return 2U * has_class_in(list, rest, row) + has_serial;
}

/* Takes those of this name whom the entry fits best. */
static void take_namesakes(List *list, rc_text name, rc_text entry) {
  const Namesakes all = namesakes_of(list, name);
  uint32_t best = 0;
  Namesakes namesakes = all;
  for (uint32_t row = next_namesake(list, &namesakes); row != RC_NONE; row = next_namesake(list, &namesakes))
    best = larger(best, fit_of(list, entry, row));
  namesakes = all;
  for (uint32_t row = next_namesake(list, &namesakes); row != RC_NONE; row = next_namesake(list, &namesakes))
    if (fit_of(list, entry, row) == best) take_student(list, row);
}

/* Beside a line's only name, its number, the student's class and any marks after the name are no entries. */
static void take_one_name(List *list, rc_text name, rc_text line) {
  take_namesakes(list, name, line);
  rc_text rest = line;
  for (rc_text cell = take_cell(&rest); cell.size; cell = take_cell(&rest)) {
    bool is_number_or_mark = is_number_word(cell) && (cell.at == line.at || cell.at > name.at);
    if (is_number_or_mark || name_in(list, cell).size || is_class_of_a_namesake(list, cell, name)) continue;
    take_unknown(list, cell);
  }
}

/* Among names, a cell of digits only numbers the next, as in "1, Ann, 2, Bo". */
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
