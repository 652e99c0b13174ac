#include "judge/compare.h"

#include "judge/lines.h"

enum { CHOICES = RC_BEST_RANK + 1, QUOTED_BYTES = 200 };

typedef struct {
  const Results *results;
  const Queries *queries;
  const rc_variation *variation;
  /* The students' IDs without leading zeros, where the variation reads IDs as numbers. */
  Pool numbers;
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
  return judge->variation->ids == RC_IDS_AS_NUMBERS_LAST_WINS ? student_count(judge->results->table) - 1 - position
                                                              : position;
}

static bool index_as_numbers(Judge *judge) {
  const Results *results = judge->results;
  for (uint32_t i = 0; i < student_count(results->table); i++)
    if (!pool_add(&judge->numbers, as_number(pool_at(&results->table->ids, listed_row(judge, i))))) return false;
  Repeat repeat;
  index_seed(&judge->index, results->table->index.secret[0]);
  return index_build(&judge->index, &judge->numbers, &repeat);
}

static uint32_t varied_answer(const Judge *judge, uint32_t query) {
  uint32_t answer = numbers_in(&judge->queries->answers)[query];
  if (judge->variation->ids == RC_IDS_AS_TEXT) return answer;
  uint32_t position =
      index_find(&judge->index, &judge->numbers, as_number(query_text(judge->queries, judge->results->table, answer)));
  return position == RC_NONE ? UNKNOWN_ID : listed_row(judge, position);
}

/* CHOICES for any other letter. */
static uint32_t choice_of_letter(uint8_t letter) {
  uint32_t choice = 0;
  while (choice < CHOICES && (uint8_t)BEST_RANK_LETTERS[choice] != letter) choice++;
  return choice;
}

static const Column *chosen_column(const Results *results, uint32_t choice) {
  return &results->columns[(choice + RC_BEST_RANK) % CHOICES];
}

static uint8_t *put_varied_best(const Results *results, const rc_variation *variation, uint32_t row, uint8_t *to) {
  uint32_t best = 0;
  int64_t best_merit = INT64_MIN;
  for (uint32_t i = 0; i < CHOICES; i++) {
    uint32_t choice = variation->priority.size == CHOICES ? choice_of_letter(variation->priority.at[i]) % CHOICES : i;
    int64_t merit = -(int64_t)cohort_rank(chosen_column(results, choice), row);
    if (variation->pick != RC_PICK_BEST_RANK) merit = mark_of(chosen_column(results, choice), row);
    if (merit <= best_merit) continue;
    best_merit = merit;
    best = choice;
  }
  bool prints_mark = variation->pick == RC_PRINT_BEST_MARK;
  return put_best_line(
      to, prints_mark ? (uint32_t)(best_merit / RC_MARK_UNIT) : cohort_rank(chosen_column(results, best), row), best);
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

static uint8_t *put_varied_feedback(const Judge *judge, uint32_t row, uint8_t *to) {
  const Results *results = judge->results;
  const rc_variation *variation = judge->variation;
  Item items[RC_FEEDBACK];
  for (uint32_t place = 0; place < RC_FEEDBACK; place++) {
    uint32_t subject = packed_item(judge->queries->lines[row], place);
    items[place] = (Item){subject, twice_margin(results, &results->columns[subject], row)};
  }
  Item *weaknesses = items + packed_item(judge->queries->lines[row], RC_FEEDBACK);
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
  const Results *results = judge->results;
  const rc_variation *variation = judge->variation;
  if (answer & UNKNOWN_ID && variation->unknown.size) return variation->unknown;
  if (!(answer & UNKNOWN_ID) && judge->queries->problem == RC_FEEDBACK)
    return text_between(room, put_varied_feedback(judge, answer, room));
  if (!(answer & UNKNOWN_ID) && (variation->priority.size || variation->pick != RC_PICK_BEST_RANK))
    return text_between(room, put_varied_best(results, variation, answer, room));
  return text_between(room,
                      put_line(room, packed_line(judge->queries, results->table, answer), judge->queries->problem));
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
static bool fits_split_ties(const Judge *judge, uint32_t answer, rc_text line) {
  const Results *results = judge->results;
  if (judge->queries->problem != RC_BEST_RANK || answer & UNKNOWN_ID || line.size < 3 || line.size > 10) return false;
  rc_text digits = {line.at, line.size - 2};
  uint32_t choice = choice_of_letter(line.at[line.size - 1]);
  if (!is_all_digits(digits) || line.at[0] == '0' || line.at[digits.size] != ' ' || choice == CHOICES) return false;
  uint32_t rank = 0;
  for (uint32_t i = 0; i < digits.size; i++) rank = rank * 10 + (digits.at[i] - '0');
  for (uint32_t other = 0; other < CHOICES; other++) {
    const Column *column = chosen_column(results, other);
    uint32_t first = column->levels.above[column->levels.of_row[answer]] + 1;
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
  return judge->variation->allow == RC_ALLOW_SPLIT_TIES && fits_split_ties(judge, answer, theirs);
}

static void report_difference(Json *json, uint32_t query, const rc_text *theirs) {
  json_open(json, NULL, '{');
  json_number(json, "line", query + 1);
  if (theirs) json_text(json, "theirs", text_start(*theirs, QUOTED_BYTES));
  else json_null(json, "theirs");
  json_close(json, '}');
}

static void compare_lines(Json *json, const Judge *judge, rc_text attempt, uint32_t examples) {
  json_open(json, NULL, '{');
  json_open(json, "examples", '[');
  uint32_t allow = judge->variation->allow;
  uint32_t queries = query_count(judge->queries);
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
    if (differing++ < examples) report_difference(json, query, present ? &theirs : NULL);
  }
  json_close(json, ']');
  json_number(json, "differing", differing);
  json_number(json, "theirLines", their_lines);
  json_close(json, '}');
}

void compare_output(Json *json, const Results *results, const Queries *queries, rc_text attempt,
                    const rc_variation *variation, uint32_t examples) {
  while (attempt.size && is_line_end(text_end(attempt)[-1])) attempt.size--;
  Judge judge = {.results = results, .queries = queries, .variation = variation};
  if (variation->ids == RC_IDS_AS_TEXT || index_as_numbers(&judge)) compare_lines(json, &judge, attempt, examples);
  else json->failed = true;
  pool_free(&judge.numbers);
  index_free(&judge.index);
}
