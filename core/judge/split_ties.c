#include "judge/split_ties.h"

/* Marks a place that a line claims. The other bits count the students who must stand there or lower. */
#define CLAIMED 0x80000000U

static uint32_t choice_in(uint32_t line) { return line & ((1U << CHOICE_BITS) - 1); }

/* The highest place, from 0, that a student can have in one column without it winning over their line. */
static uint32_t highest_place(const Mimic *mimic, uint32_t line, uint32_t choice) {
  uint32_t place = 0;
  while (place + 1 < CHOICES && choice_at(mimic, place) != choice && choice_at(mimic, place) != choice_in(line))
    place++;
  return (line >> CHOICE_BITS) - (choice_at(mimic, place) == choice_in(line));
}

static uint32_t parse_line(rc_text line, bool spaces) {
  if (spaces) line = trim(line);
  if (line.size < 3) return 0;
  rc_text digits = {line.at, line.size - 2};
  if (spaces) digits = trim(digits);
  uint32_t choice = choice_of_letter(line.at[line.size - 1]);
  bool is_rank = digits.size && digits.size <= 8 && is_all_digits(digits) && digits.at[0] != '0';
  return is_rank && line.at[line.size - 2] == ' ' && choice < CHOICES ? whole_number(digits) << CHOICE_BITS | choice
                                                                      : 0;
}

uint32_t split_line(const Mimic *mimic, uint32_t row, rc_text line) {
  uint32_t packed = parse_line(line, mimic->program->spaces);
  for (uint32_t choice = 0; packed && choice < CHOICES; choice++) {
    const Column *column = chosen_column(mimic->results, choice);
    const uint32_t *above = column->levels.above + level_of(column, row);
    uint32_t highest = highest_place(mimic, packed, choice);
    if (highest >= above[1] || (choice == choice_in(packed) && highest < above[0])) return 0;
  }
  return packed;
}

/* No place is claimed twice, and from the bottom of each tie upwards there are enough left for those who need them. */
static bool column_agrees(const Mimic *mimic, uint32_t choice, const uint32_t *lines, uint32_t *places) {
  const Column *column = chosen_column(mimic->results, choice);
  uint32_t students = student_count(mimic->results->table);
  memset(places, 0, students * sizeof *places);
  for (uint32_t row = 0; row < students; row++) {
    uint32_t line = lines[row];
    uint32_t place = larger(column->levels.above[level_of(column, row)], line ? highest_place(mimic, line, choice) : 0);
    bool claims = line && choice_in(line) == choice;
    if (claims && places[place] & CLAIMED) return false;
    places[place] += claims ? CLAIMED : 1;
  }
  /* Each tie has as many places as students, so none is left over for the next. */
  int64_t vacant = 0;
  for (uint32_t place = students; place-- && vacant >= 0;)
    vacant += (int64_t)(places[place] < CLAIMED) - (places[place] & ~CLAIMED);
  return vacant >= 0;
}

bool splits_agree(const Mimic *mimic, const uint32_t *lines, uint32_t *places) {
  for (uint32_t choice = 0; choice < CHOICES; choice++)
    if (!column_agrees(mimic, choice, lines, places)) return false;
  return true;
}
