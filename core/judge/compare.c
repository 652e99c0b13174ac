#include "judge/compare.h"

#include "judge/split_ties.h"

#include <stdlib.h>

enum { QUOTED_BYTES = 200 };

/* Their line for a query. */
typedef struct {
  uint32_t query;
  rc_text text;
} Witness;

typedef struct {
  Mimic mimic;
  rc_text attempt;
  uint32_t spare_queries; /* so many may lack a line */
  uint32_t *split_lines;  /* where ties are split and must agree: each student's line so far, and then as much room */
  bool has_blanks;        /* programs then differ on which query a line is for */
  Witness first_difference, last_failure;
} Judge;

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

static bool fits_split_ties(const Judge *judge, uint32_t row, rc_text theirs) {
  uint32_t line = split_line(&judge->mimic, row, theirs);
  if (!line || !judge->split_lines) return line;
  if (!judge->split_lines[row]) judge->split_lines[row] = line;
  return judge->split_lines[row] == line;
}

static bool matches(const Judge *judge, uint32_t query, rc_text theirs) {
  const Mimic *mimic = &judge->mimic;
  if (query >= query_count(mimic->queries)) return mimic->program->spaces && !trim(theirs).size;
  uint32_t answer = varied_answer(mimic, query);
  if (mimic->program->variation->allow == RC_ALLOW_SPLIT_TIES && mimic->queries->problem == RC_BEST_RANK &&
      !(answer & UNKNOWN_ID))
    return fits_split_ties(judge, answer, theirs);
  uint8_t room[2 * LINE_BYTES];
  rc_text right = varied_line(mimic, answer, room);
  return text_equals(theirs, right) || (mimic->program->spaces && equals_but_for_spaces(theirs, right));
}

static void report_difference(Json *json, uint32_t query, const rc_text *theirs) {
  json_open(json, NULL, '{');
  json_number(json, "line", query + 1);
  if (theirs) json_text(json, "theirs", text_start(*theirs, QUOTED_BYTES));
  else json_null(json, "theirs");
  json_close(json, '}');
}

typedef struct {
  uint32_t differing, their_lines;
} Tally;

/* Reports the first differences. With no examples wanted, it stops at the first. */
static Tally compare_lines(Json *json, Judge *judge, uint32_t examples) {
  const rci_program *program = judge->mimic.program;
  rc_text attempt = judge->attempt;
  uint32_t queries = query_count(judge->mimic.queries);
  uint32_t spare = judge->spare_queries;
  Tally tally = {0};
  for (uint32_t query = 0; (query < queries || attempt.size) && (examples || !tally.differing); query++) {
    bool present = attempt.size > 0;
    rc_text theirs = take_line(&attempt);
    while (program->spaces && !trim(theirs).size && attempt.size &&
           (query >= queries || !matches(judge, query, theirs)))
      theirs = take_line(&attempt);
    tally.their_lines += present;
    if (program->variation->allow == RC_ALLOW_MISSING_LINES) {
      if (!present) break;
      for (; query < queries && spare && !matches(judge, query, theirs); spare--) query++;
    }
    /* An empty line at the very end cannot be told from a final newline. */
    if (matches(judge, query, theirs)) continue;
    if (!tally.differing) judge->first_difference = (Witness){query, theirs};
    if (tally.differing++ < examples) report_difference(json, query, present ? &theirs : NULL);
  }
  return tally;
}

static Judge judge_of(const Results *results, const Queries *queries, rc_text attempt) {
  while (attempt.size && is_line_end(text_end(attempt)[-1])) attempt.size--;
  return (Judge){
      .mimic = {.results = results, .queries = queries}, .attempt = attempt, .spare_queries = query_count(queries)};
}

void compare_output(Json *json, const Results *results, const Queries *queries, rc_text attempt,
                    const rc_variation *variation, uint32_t examples) {
  Judge judge = judge_of(results, queries, attempt);
  rci_program program = {.variation = variation, .spaces = variation->allow == RC_ALLOW_SPACES};
  if (mimic_program(&judge.mimic, &program)) {
    json_open(json, NULL, '{');
    json_open(json, "examples", '[');
    Tally tally = compare_lines(json, &judge, examples);
    json_close(json, ']');
    json_number(json, "differing", tally.differing);
    json_number(json, "theirLines", tally.their_lines);
    json_close(json, '}');
  } else json->failed = true;
  mimic_free(&judge.mimic);
}

/* ---- Many programs against one output ---- */

static bool splits_reproduce(Json *json, Judge *judge) {
  uint32_t students = student_count(judge->mimic.results->table);
  judge->split_lines = calloc(students, 2 * sizeof *judge->split_lines);
  if (!judge->split_lines) json->failed = true;
  bool fits = judge->split_lines && !compare_lines(json, judge, 0).differing &&
              splits_agree(&judge->mimic, judge->split_lines, judge->split_lines + students);
  free(judge->split_lines);
  judge->split_lines = NULL;
  return fits;
}

static bool survives(const Judge *judge, Witness witness) {
  return witness.query == RC_NONE || matches(judge, witness.query, witness.text);
}

/* Most programs fail on the suspect line or where the last one did, however far down that is, so those come first. */
static bool reproduces(Json *json, Judge *judge, Witness suspect) {
  uint32_t allow = judge->mimic.program->variation->allow;
  bool lines_stay = !judge->has_blanks && !(allow == RC_ALLOW_MISSING_LINES && judge->spare_queries);
  if (lines_stay && !(survives(judge, suspect) && survives(judge, judge->last_failure))) return false;
  judge->first_difference = judge->last_failure;
  bool fits = allow == RC_ALLOW_SPLIT_TIES ? splits_reproduce(json, judge) : !compare_lines(json, judge, 0).differing;
  if (lines_stay) judge->last_failure = judge->first_difference;
  return fits;
}

void reproduce_output(Json *json, const Results *results, const Queries *queries, rc_text attempt,
                      uint32_t suspect_query, const rci_program *programs, uint32_t count) {
  Judge judge = judge_of(results, queries, attempt);
  Witness suspect = judge.last_failure = (Witness){.query = RC_NONE};
  rc_text rest = judge.attempt;
  for (uint32_t query = 0; rest.size; query++) {
    rc_text line = take_line(&rest);
    if (query == suspect_query) suspect = (Witness){query, line};
    if (!trim(line).size) judge.has_blanks = true;
    else if (judge.spare_queries) judge.spare_queries--;
  }
  json_open(json, NULL, '[');
  for (uint32_t i = 0; i < count && !json->failed; i++) {
    if (mimic_program(&judge.mimic, &programs[i])) json_flag(json, NULL, reproduces(json, &judge, suspect));
    else json->failed = true;
  }
  json_close(json, ']');
  mimic_free(&judge.mimic);
}
