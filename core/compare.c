/* Comparing a program's output with the right one, or with a variation on it. */
#include "lines.h"
#include "overall.h"

enum { CHOICES = RC_BEST_RANK + 1, QUOTED_BYTES = 200 };

typedef struct {
  rc_cohort *cohort;
  const rc_variation *variation;
  /* The students' IDs without leading zeros, where the variation reads IDs as numbers. */
  Texts numbers;
  Index index;
} Judge;

/* ---- The line that a mistaken program would print ---- */

static rc_text as_number(rc_text id) {
  if (!is_all_digits(id)) return id;
  while (id.size > 1 && id.at[0] == '0') id = (rc_text){id.at + 1, id.size - 1};
  return id;
}

/* The index keeps the first of equal IDs, so for the last to win they are listed backwards. */
static uint32_t listed_row(const Judge *judge, uint32_t position) {
  return judge->variation->ids == RC_IDS_AS_NUMBERS_LAST_WINS ? student_count(judge->cohort) - 1 - position : position;
}

static bool index_as_numbers(Judge *judge) {
  const rc_cohort *c = judge->cohort;
  for (uint32_t i = 0; i < student_count(c); i++)
    if (!texts_add(&judge->numbers, as_number(texts_at(&c->ids, listed_row(judge, i))))) return false;
  Repeat repeat;
  index_seed(&judge->index, c->seed);
  return index_build(&judge->index, &judge->numbers, &repeat);
}

static uint32_t varied_answer(const Judge *judge, uint32_t query) {
  uint32_t answer = rows_in(&judge->cohort->answers)[query];
  if (judge->variation->ids == RC_IDS_AS_TEXT) return answer;
  uint32_t position = index_find(&judge->index, &judge->numbers, as_number(query_text(judge->cohort, answer)));
  return position == RC_NONE ? STRANGER : listed_row(judge, position);
}

/* CHOICES for any other letter. */
static uint32_t choice_of_letter(uint8_t letter) {
  uint32_t choice = 0;
  while (choice < CHOICES && (uint8_t)BEST_RANK_LETTERS[choice] != letter) choice++;
  return choice;
}

static const Column *chosen_column(const rc_cohort *c, uint32_t choice) {
  return &c->columns[(choice + RC_BEST_RANK) % CHOICES];
}

static uint8_t *put_varied_best(const rc_cohort *c, const rc_variation *variation, uint32_t row, uint8_t *to) {
  uint32_t best = 0;
  int64_t best_merit = INT64_MIN;
  for (uint32_t i = 0; i < CHOICES; i++) {
    uint32_t choice = variation->priority.size == CHOICES ? choice_of_letter(variation->priority.at[i]) % CHOICES : i;
    int64_t merit = -(int64_t)cohort_rank(chosen_column(c, choice), row);
    if (variation->pick != RC_PICK_BEST_RANK)
      merit = choice ? mark_of(chosen_column(c, choice), row) : overall_of(c, row).mark;
    if (merit <= best_merit) continue;
    best_merit = merit;
    best = choice;
  }
  bool prints_mark = variation->pick == RC_PRINT_BEST_MARK;
  return put_best_line(
      to, prints_mark ? (uint32_t)(best_merit / RC_MARK_UNIT) : cohort_rank(chosen_column(c, best), row), best);
}

typedef struct {
  uint32_t subject;
  int64_t margin;
} Item;

static void reverse(Item *from, Item *to) {
  for (; to - from > 1; from++) {
    Item first = *from;
    *from = *--to;
    *to = first;
  }
}

static void reverse_ties(Item *from, const Item *to) {
  for (Item *end = from; from < to; from = end) {
    while (end < to && end->margin == from->margin) end++;
    reverse(from, end);
  }
}

static uint8_t *put_varied_feedback(const rc_cohort *c, const rc_variation *variation, uint32_t row, uint8_t *to) {
  Item items[RC_FEEDBACK];
  for (uint32_t place = 0; place < RC_FEEDBACK; place++) {
    uint32_t subject = packed_item(c->lines[row], place);
    items[place] = (Item){subject, twice_margin(c, &c->columns[subject], row)};
  }
  Item *weaknesses = items + packed_item(c->lines[row], RC_FEEDBACK);
  Item *end = items + RC_FEEDBACK;
  if (variation->reverse_strength_ties) reverse_ties(items, weaknesses);
  if (variation->reverse_weakness_ties) reverse_ties(weaknesses, end);
  if (variation->reverse_weaknesses) reverse(weaknesses, end);
  uint8_t *start = to;
  for (const Item *item = items; item < end; item++) {
    if (!item->margin && variation->zero_margin == RC_ZERO_IS_DROPPED) continue;
    to = put_feedback_item(to, item->subject, item->margin < (variation->zero_margin == RC_ZERO_IS_WEAKNESS));
  }
  return to > start ? to - 1 : to;
}

static rc_text varied_line(const Judge *judge, uint32_t answer, uint8_t *room) {
  const rc_cohort *c = judge->cohort;
  const rc_variation *variation = judge->variation;
  if (answer & STRANGER && variation->unknown.size) return variation->unknown;
  if (!(answer & STRANGER) && c->problem == RC_FEEDBACK)
    return text_between(room, put_varied_feedback(c, variation, answer, room));
  if (!(answer & STRANGER) && (variation->priority.size || variation->pick != RC_PICK_BEST_RANK))
    return text_between(room, put_varied_best(c, variation, answer, room));
  return text_between(room, put_line(room, packed_line(c, answer), c->problem));
}

/* ---- Comparing ---- */

/* Whether `theirs` is `right` with spaces added around or between its fields. */
static bool equals_but_for_spaces(rc_text theirs, rc_text right) {
  theirs = trim(theirs);
  const uint8_t *at = theirs.at;
  const uint8_t *end = text_end(theirs);
  for (uint32_t i = 0; i < right.size; i++) {
    if (at == end || (right.at[i] == ' ' ? !space_size(at, end) : *at != right.at[i])) return false;
    at = right.at[i] == ' ' ? skip_spaces(at, end) : at + 1;
  }
  return at == end;
}

/* Whether the line could be right had students with equal marks been given different ranks, in any order. */
static bool fits_split_ties(const rc_cohort *c, uint32_t answer, rc_text line) {
  if (c->problem != RC_BEST_RANK || answer & STRANGER || line.size < 3 || line.size > 10) return false;
  rc_text digits = {line.at, line.size - 2};
  uint32_t choice = choice_of_letter(line.at[line.size - 1]);
  if (!is_all_digits(digits) || line.at[0] == '0' || line.at[digits.size] != ' ' || choice == CHOICES) return false;
  uint32_t rank = 0;
  for (uint32_t i = 0; i < digits.size; i++) rank = rank * 10 + (digits.at[i] - '0');
  for (uint32_t other = 0; other < CHOICES; other++) {
    const Column *column = chosen_column(c, other);
    uint32_t first = column->above[column->cells[answer]] + 1;
    uint32_t last = first + level_size(column, answer) - 1;
    if (last < rank + (other < choice) || (other == choice && rank < first)) return false;
  }
  return true;
}

static bool matches(const Judge *judge, uint32_t query, rc_text theirs) {
  uint8_t room[2 * LINE_BYTES];
  uint32_t answer = varied_answer(judge, query);
  rc_text right = varied_line(judge, answer, room);
  if (text_equals(theirs, right)) return true;
  if (judge->variation->allow == RC_ALLOW_SPACES) return equals_but_for_spaces(theirs, right);
  return judge->variation->allow == RC_ALLOW_SPLIT_TIES && fits_split_ties(judge->cohort, answer, theirs);
}

static bool note_difference(rc_cohort *c, bool first, uint32_t line, const rc_text *theirs) {
  uint8_t *to = more_output(c, 64 + QUOTED_BYTES * ESCAPE_GROWTH);
  if (!to) return false;
  to = PUT(put_field(to, first ? "{\"line\":" : ",{\"line\":", line + 1), ",\"theirs\":");
  to = theirs ? put_json_string(to, (rc_text){theirs->at, smaller(theirs->size, QUOTED_BYTES)}) : PUT(to, "null");
  return end_output(c, put_byte(to, '}'));
}

static bool compare_lines(const Judge *judge, rc_text attempt, uint32_t examples) {
  rc_cohort *c = judge->cohort;
  uint32_t allow = judge->variation->allow;
  uint32_t queries = row_count(&c->answers);
  uint32_t differing = 0;
  uint32_t their_lines = 0;
  for (uint32_t query = 0; (query < queries || attempt.size) && (examples || !differing); query++) {
    bool present = attempt.size > 0;
    rc_text theirs = take_line(&attempt);
    while (allow == RC_ALLOW_SPACES && !trim(theirs).size && attempt.size) theirs = take_line(&attempt);
    their_lines += present;
    if (allow == RC_ALLOW_MISSING_LINES) {
      if (!present) break;
      while (query < queries && !matches(judge, query, theirs)) query++;
    }
    /* An empty line at the very end cannot be told from a final newline. */
    if (query < queries ? matches(judge, query, theirs) : allow == RC_ALLOW_SPACES && !trim(theirs).size) continue;
    if (differing++ < examples && !note_difference(c, differing == 1, query, present ? &theirs : NULL)) return false;
  }
  uint8_t *to = more_output(c, 64);
  if (!to) return false;
  to = put_field(put_field(to, "],\"differing\":", differing), ",\"theirLines\":", their_lines);
  return end_output(c, put_byte(to, '}'));
}

bool rc_compare(rc_cohort *c, rc_text attempt, const rc_variation *variation, uint32_t examples) {
  if (c->stage != STAGE_RANKED || !c->problem) return misuse(c);
  uint8_t *to = start_output(c, 16);
  if (!to) return false;
  end_output(c, PUT(to, "{\"examples\":["));
  while (attempt.size && is_line_end(text_end(attempt)[-1])) attempt.size--;
  Judge judge = {.cohort = c, .variation = variation};
  bool fits =
      (variation->ids == RC_IDS_AS_TEXT || index_as_numbers(&judge)) && compare_lines(&judge, attempt, examples);
  texts_free(&judge.numbers);
  index_free(&judge.index);
  return fits || out_of_memory(c);
}
