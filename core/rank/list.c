#include "rank/list.h"

#include "rank/typed.h"

/* ---- Words ---- */

/* Whether the first of these words spell `word`. Several may, since a Chinese name is often spaced out. */
static bool starts_by_spelling(rc_text words, rc_text word) {
  for (rc_text part = take_word(&words); part.size && part.size <= word.size; part = take_word(&words)) {
    if (memcmp(part.at, word.at, part.size) != 0) return false;
    word = text_between(word.at + part.size, text_end(word));
    if (!word.size) return true;
  }
  return false;
}

bool has_words(rc_text words, rc_text wanted) {
  bool found = false;
  for (rc_text word = take_word(&wanted); word.size; word = take_word(&wanted)) {
    rc_text rest = words;
    while (rest.size && !starts_by_spelling(rest, word)) take_word(&rest);
    found = rest.size;
    if (!found) break;
  }
  return found;
}

bool has_part_of_name(rc_text words, rc_text name) {
  bool is_wide = name.size >= WIDE_BYTES && name.at[0] >= FIRST_WIDE_LEAD;
  for (rc_text word = take_word(&words); word.size; word = take_word(&words)) {
    if (word.size > 1 && has_words(name, word)) return true;
    if (is_wide && word.size >= WIDE_BYTES && memcmp(word.at, name.at, WIDE_BYTES) == 0) return true;
  }
  return false;
}

/* A sum of the bytes' hashes, which neither the order of a name's words nor its spacing changes. */
static uint64_t name_key(rc_text folded) {
  static const uint64_t ODD_MULTIPLIER = 0x9E3779B97F4A7C15ULL;
  uint64_t key = 0;
  for (rc_text word = take_word(&folded); word.size; word = take_word(&folded))
    for (uint32_t i = 0; i < word.size; i++) {
      uint64_t mixed = word.at[i] * ODD_MULTIPLIER;
      key += (mixed ^ mixed >> 32) * ODD_MULTIPLIER;
    }
  return key;
}

/* ---- The list ---- */

static uint32_t seen_bytes(const List *list) { return student_count(list->table) / 8 + 1; }

bool list_start(List *list) {
  if (!buffer_room(&list->seen, seen_bytes(list))) return false;
  forget_seen(list);
  return true;
}

void list_free(List *list) {
  buffer_free(&list->seen);
  buffer_free(&list->typed);
  buffer_free(&list->name);
  buffer_free(&list->rival_name);
  buffer_free(&list->owners);
  sorter_free(&list->by_name);
}

bool is_seen(const List *list, uint32_t row) { return list->seen.bytes[row / 8] >> row % 8 & 1; }
void mark_seen(List *list, uint32_t row) { list->seen.bytes[row / 8] |= (uint8_t)(1U << row % 8); }
void forget_seen(List *list) { memset(list->seen.bytes, 0, seen_bytes(list)); }

void take_student(List *list, uint32_t row) {
  if (!is_seen(list, row)) list->failed |= !buffer_add_number(list->rows, row);
  mark_seen(list, row);
}

void take_unknown(List *list, rc_text entry) {
  list->unknown_count++;
  if (list->unknown_count <= MAX_UNKNOWN_LISTED) list->failed |= !pool_add_any(list->unknown, entry);
}

/* ---- Names ---- */

rc_text folded_name(List *list, uint32_t row) {
  list->failed |= !fold_into(&list->name, name_of(list->table, row));
  return list->failed ? NO_TEXT : buffer_text(&list->name);
}

rc_text folded_words(List *list, rc_text typed) {
  list->failed |= !fold_words_into(&list->typed, typed);
  return list->failed ? NO_TEXT : buffer_text(&list->typed);
}

static bool sort_by_name_key(List *list) {
  uint32_t students = student_count(list->table);
  if (list->has_name_keys) return true;
  list->has_name_keys = sorter_reserve(&list->by_name, students);
  list->failed |= !list->has_name_keys;
  if (!list->has_name_keys) return false;
  for (uint32_t row = 0; row < students; row++) {
    list->by_name.rows[row] = row;
    list->by_name.keys[row] = name_key(folded_name(list, row));
  }
  sort_ascending(&list->by_name, students);
  return true;
}

Namesakes namesakes_of(List *list, rc_text entry) {
  if (!list->table->has_names || !sort_by_name_key(list)) return (Namesakes){0};
  rc_text words = folded_words(list, entry);
  Namesakes namesakes = {words, name_key(words), 0, student_count(list->table)};
  for (uint32_t end = namesakes.end; namesakes.at < end;) {
    uint32_t middle = (namesakes.at + end) / 2;
    if (list->by_name.keys[middle] < namesakes.key) namesakes.at = middle + 1;
    else end = middle;
  }
  return namesakes;
}

uint32_t next_namesake(List *list, Namesakes *namesakes) {
  while (namesakes->at < namesakes->end && list->by_name.keys[namesakes->at] == namesakes->key) {
    uint32_t row = list->by_name.rows[namesakes->at++];
    if (has_words(namesakes->words, folded_name(list, row))) return row;
  }
  return RC_NONE;
}

bool is_a_name(List *list, rc_text entry) {
  Namesakes namesakes = namesakes_of(list, entry);
  return next_namesake(list, &namesakes) != RC_NONE;
}

bool take_by_name(List *list, rc_text entry) {
  Namesakes namesakes = namesakes_of(list, entry);
  uint32_t first = next_namesake(list, &namesakes);
  for (uint32_t row = first; row != RC_NONE; row = next_namesake(list, &namesakes)) take_student(list, row);
  return first != RC_NONE;
}

bool is_class_of(const List *list, rc_text text, uint32_t row) {
  rc_text group = group_of(list->table, row);
  bool starts_so = group.size && text.size >= group.size && memcmp(text.at, group.at, group.size) == 0;
  return starts_so && !has_digit(text_between(text.at + group.size, text_end(text)));
}
