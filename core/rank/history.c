#include "rank/history.h"

#include "table/match.h"

#include <stdlib.h>

/* ---- Matching ---- */

/* Lists those of one exam who are not in the other. `rows` has the other's row for each matched student. */
static void report_unmatched(Json *json, const char *key, const Part *part, const uint32_t *rows) {
  uint32_t count = 0;
  json_open(json, key, '{');
  json_open(json, "students", '[');
  for (uint32_t row = 0; row < student_count(&part->table); row++)
    if (rows[part->students[row]] == RC_NONE) list_in_report(json, &part->table, row, &count);
  json_close(json, ']');
  json_number(json, "count", count);
  json_close(json, '}');
}

static void report_renamed(Json *json, const Matching *matching, const Part *pair) {
  json_number(json, "renamed", matching->renamed);
  json_open(json, "places", '[');
  for (uint32_t i = 0; i < 2 * smaller(matching->renamed, MOST_LISTED); i++) {
    open_spot(json, pair, matching->first_renamed[i / 2][i % 2]);
    json_close(json, '}');
  }
  json_close(json, ']');
}

static void invert(const Part *part, uint32_t students, uint32_t *rows) {
  memset(rows, 0xFF, students * sizeof *rows);
  for (uint32_t row = 0; row < student_count(&part->table); row++) rows[part->students[row]] = row;
}

static bool link_rows(Exam *exam, const Part *pair, const Matching *matching, Json *json) {
  uint32_t newest_rows = student_count(&pair[1].table);
  uint32_t *rows = NULL;
  bool fits = RESIZE(rows, matching->students) && RESIZE(exam->rows, newest_rows);
  if (fits) {
    invert(&pair[0], matching->students, rows);
    for (uint32_t row = 0; row < newest_rows; row++) exam->rows[row] = rows[pair[1].students[row]];
    report_unmatched(json, "joined", &pair[1], rows);
    invert(&pair[1], matching->students, rows);
    report_unmatched(json, "left", &pair[0], rows);
    report_renamed(json, matching, pair);
  }
  free(rows);
  return fits;
}

bool history_start(History *history, Part *parts, const rci_link *links, uint32_t count, uint64_t seed, Json *json) {
  history->exams = calloc(count + 1, sizeof *history->exams);
  if (!history->exams) return false;
  json_open(json, "exams", '[');
  Matching matching = {0};
  while (history->count < count && !matching.conflict) {
    Part *part = &parts[history->count];
    const rci_link *link = &links[history->count];
    Exam *exam = &history->exams[history->count++];
    Part pair[] = {*part, parts[count]};
    matching = (Matching){.across_exams = true};
    if (!match_students(&matching, pair, 2, seed) || !RESIZE(exam->subjects, link->subject_count)) return false;
    memcpy(exam->subjects, link->subjects, link->subject_count * sizeof *link->subjects);
    json_open(json, NULL, '{');
    if (matching.conflict) report_conflict(json, &matching, pair);
    else if (!link_rows(exam, pair, &matching, json)) return false;
    json_close(json, '}');
    exam->table = part->table;
    part->table = (Table){0};
  }
  json_close(json, ']');
  if (matching.conflict) history_free(history);
  return true;
}

void history_free(History *history) {
  for (uint32_t i = 0; i < history->count; i++) {
    Exam *exam = &history->exams[i];
    results_free(&exam->results);
    table_free(&exam->table);
    free(exam->rows);
    free(exam->subjects);
  }
  free(history->exams);
  *history = (History){0};
}

/* ---- Standings ---- */

static uint32_t track_named(const Results *results, rc_text name) {
  for (uint32_t track = 0; name.size && track < track_count(results); track++)
    if (text_equals(pool_at(&results->tracks->names, track), name)) return track;
  return RC_NONE;
}

Sitting sitting_of(const Results *newest, uint32_t exam, const Column *column, uint32_t row) {
  Sitting sitting = {newest, column, row, RC_NONE};
  bool is_overall = column == overall_column(newest);
  if (exam + 1 < exam_count(newest)) {
    const Exam *earlier = &newest->history->exams[exam];
    uint32_t subject = is_overall ? earlier->results.subjects : earlier->subjects[column - newest->columns];
    if (subject == RC_NONE) return (Sitting){&earlier->results, NULL, RC_NONE, RC_NONE};
    sitting = (Sitting){&earlier->results, &earlier->results.columns[subject], earlier->rows[row], RC_NONE};
  }
  if (is_overall && sitting.results->tracks) {
    if (sitting.row == RC_NONE) sitting.track = track_named(sitting.results, track_of(newest, row));
    else if (track_of(sitting.results, sitting.row).size) sitting.track = sitting.results->tracks->of_row[sitting.row];
  }
  if (sitting.row != RC_NONE && !has_mark(sitting.column, sitting.row)) sitting.row = RC_NONE;
  return sitting;
}

uint32_t sitting_rank(Sitting sitting) {
  if (sitting.row == RC_NONE) return NO_RANK;
  bool by_track = sitting.results->tracks && sitting.column == overall_column(sitting.results);
  return by_track ? track_rank(sitting.results, sitting.row) : cohort_rank(sitting.column, sitting.row);
}

uint32_t sitting_size(Sitting sitting) {
  return (sitting.track == RC_NONE ? sitting.column->median : sitting.results->in_tracks.medians[sitting.track]).sat;
}

uint32_t sitting_share(Sitting sitting) {
  const Results *results = sitting.results;
  const Within *places = results->rules.dense_ties ? &results->places_in_tracks : &results->in_tracks;
  uint32_t above = sitting.track == RC_NONE ? sitting.column->levels.above[level_of(sitting.column, sitting.row)]
                                            : standing_in(places, sitting.row) / 2 - 1;
  uint64_t size = sitting_size(sitting);
  return (uint32_t)(((size - above) * 20000 + size) / (2 * size));
}

static uint32_t rank_in(Sitting sitting, bool in_group) {
  if (!in_group) return sitting_rank(sitting);
  return sitting.row != RC_NONE && sitting.results->table->has_groups ? group_rank(sitting.column, sitting.row)
                                                                      : NO_RANK;
}

int32_t change_of(const Results *newest, const Column *column, uint32_t row, bool in_group) {
  uint32_t exam = exam_count(newest) - 1;
  uint32_t now = rank_in(sitting_of(newest, exam, column, row), in_group);
  while (now != NO_RANK && exam--) {
    uint32_t before = rank_in(sitting_of(newest, exam, column, row), in_group);
    if (before != NO_RANK) return (int32_t)before - (int32_t)now;
  }
  return NO_CHANGE;
}
