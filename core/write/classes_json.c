#include "write/classes_json.h"

#include "rank/cutoffs.h"
#include "rank/earlier_exams.h"
#include "rank/shown_overall.h"
#include "write/reports.h"

#include <stdlib.h>

/* ---- Classes ---- */

/* What the rows of one track share. */
typedef struct {
  Json *json;
  const rci_meeting *meeting;
  const Classes *classes;
  uint32_t class_count; /* of those that get rows */
  Sorter in_order;      /* a member of each of those, in the order of their names */
  Criteria criteria;
  Sorter sorter;
  uint32_t track;
  Subset whole; /* all of the track, which is the reference */
  Mean reference;
  Mean *earlier_references; /* by exam */
  Mean *means;              /* by class */
  uint32_t *ranks;          /* by class */
} Comparison;

static void report_count(const Comparison *comparison, const char *key, const Subset *subset, enum rci_counted kind,
                         uint32_t index) {
  uint32_t count = 0;
  for (uint32_t i = 0; i < subset->count; i++)
    count += is_counted(&comparison->criteria, kind, index, subset_row(subset, i));
  json_number(comparison->json, key, count);
}

static void report_count_list(const Comparison *comparison, const char *key, const Subset *subset,
                              enum rci_counted kind, uint32_t length) {
  json_open(comparison->json, key, '[');
  for (uint32_t index = 0; index < length; index++) report_count(comparison, NULL, subset, kind, index);
  json_close(comparison->json, ']');
}

/* The line that all those for whom the cut-off holds have, or NULL. */
static const Cutoff *common_line(const Criteria *criteria, const Subset *subset, uint32_t name) {
  const Cutoff *common = NULL;
  for (uint32_t i = 0; i < subset->count; i++) {
    const Cutoff *line = line_for(criteria, name, subset_row(subset, i));
    if (!line) continue;
    if (!line->drawn || (common && line->line != common->line)) return NULL;
    common = line;
  }
  return common;
}

static void report_cutoff(const Comparison *comparison, const Subset *subset, uint32_t name) {
  Json *json = comparison->json;
  const Results *results = comparison->criteria.results;
  const Cutoff *line = common_line(&comparison->criteria, subset, name);
  bool is_overall = comparison->criteria.column == overall_column(results);
  json_open(json, NULL, '{');
  json_text(json, "name", pool_at(&results->cutoff_names, name));
  if (line) json_mark(json, "line", is_overall ? margin_between(results, line->line, 0, 4) : line->line);
  else json_null(json, "line");
  report_count(comparison, "of", subset, RCI_COUNTED_HELD, name);
  report_count(comparison, "reached", subset, RCI_COUNTED_REACHED, name);
  report_count(comparison, is_overall ? "justOver" : "over", subset,
               is_overall ? RCI_COUNTED_JUST_OVER : RCI_COUNTED_OVER, name);
  report_count(comparison, is_overall ? "justUnder" : "both", subset,
               is_overall ? RCI_COUNTED_JUST_UNDER : RCI_COUNTED_BOTH, name);
  json_close(json, '}');
}

/* Opens a row, and writes all of it that needs no reference. */
static void open_row(Comparison *comparison, const Subset *subset) {
  Json *json = comparison->json;
  const Criteria *criteria = &comparison->criteria;
  const Results *results = criteria->results;
  json_open(json, NULL, '{');
  if (comparison->track == RC_NONE) json_null(json, "track");
  else json_text(json, "track", pool_at(&results->tracks->names, comparison->track));
  report_column(json, results, criteria->column, subset, (Detail){.places = comparison->meeting->places},
                &comparison->sorter);
  report_count_list(comparison, "bands", subset, RCI_COUNTED_BAND, criteria->edge_count + 1);
  report_count_list(comparison, "top", subset, RCI_COUNTED_TOP, comparison->meeting->top_count);
  json_open(json, "cutoffs", '[');
  for (uint32_t name = 0; name < results->cutoff_names.count; name++) report_cutoff(comparison, subset, name);
  json_close(json, ']');
}

static void report_figure(const Comparison *comparison, const char *key, int64_t figure) {
  if (figure == NO_FIGURE) json_null(comparison->json, key);
  else json_decimal(comparison->json, key, figure, comparison->meeting->places);
}

/* A subtotal is a rule of the newest exam alone. */
static uint32_t earlier_exam_count(const Criteria *criteria) {
  return is_subtotal(criteria->results, criteria->column) ? 0 : exam_count(criteria->results) - 1;
}

static void report_earlier_differences(const Comparison *comparison, const Subset *subset) {
  const Criteria *criteria = &comparison->criteria;
  json_open(comparison->json, "earlierDifferences", '[');
  for (uint32_t exam = 0; exam < earlier_exam_count(criteria); exam++) {
    int64_t per_mark = 0;
    Mean mean = earlier_mean_of(criteria->results, exam, criteria->column, subset, &per_mark);
    report_figure(comparison, NULL,
                  difference_of(mean, comparison->earlier_references[exam], per_mark, comparison->meeting->places));
  }
  json_close(comparison->json, ']');
}

static void report_earlier_means(const Comparison *comparison) {
  const Criteria *criteria = &comparison->criteria;
  const Mean zero = {.count = 1};
  json_open(comparison->json, "earlierMeans", '[');
  for (uint32_t exam = 0; exam < earlier_exam_count(criteria); exam++) {
    int64_t per_mark = 0;
    Mean mean = earlier_mean_of(criteria->results, exam, criteria->column, &comparison->whole, &per_mark);
    report_figure(comparison, NULL, difference_of(mean, zero, per_mark, comparison->meeting->places));
  }
  json_close(comparison->json, ']');
}

static void report_class(Comparison *comparison, uint32_t group, const Subset *subset) {
  Json *json = comparison->json;
  Mean mean = comparison->means[group];
  uint32_t places = comparison->meeting->places;
  open_row(comparison, subset);
  json_text(json, "group", pool_at(&comparison->classes->groups->names, group));
  report_figure(comparison, "difference",
                difference_of(mean, comparison->reference, comparison->criteria.column->per_mark, places));
  report_figure(comparison, "differencePercent", percent_difference_of(mean, comparison->reference, places));
  json_number(json, "rank", comparison->ranks[group]);
  report_earlier_differences(comparison, subset);
  json_close(json, '}');
}

static bool class_in_track(const Comparison *comparison, uint32_t group, Subset *subset) {
  return subset_among(subset, comparison->criteria.results, comparison->classes->groups, group, comparison->track);
}

static bool find_means(Comparison *comparison) {
  const Criteria *criteria = &comparison->criteria;
  for (uint32_t exam = 0; exam < earlier_exam_count(criteria); exam++) {
    int64_t per_mark;
    comparison->earlier_references[exam] =
        earlier_mean_of(criteria->results, exam, criteria->column, &comparison->whole, &per_mark);
  }
  bool ok = true;
  for (uint32_t group = 0; ok && group < comparison->class_count; group++) {
    Subset subset;
    ok = class_in_track(comparison, group, &subset);
    if (ok) comparison->means[group] = mean_of(criteria->column, &subset);
    subset_free(&subset);
  }
  return ok && rank_means(criteria->column, comparison->means, comparison->class_count, comparison->ranks);
}

static bool report_track(Comparison *comparison, uint32_t track) {
  Criteria *criteria = &comparison->criteria;
  comparison->track = track;
  if (!subset_start(&comparison->whole, criteria->results, RC_NONE, track)) return false;
  comparison->reference = mean_of(criteria->column, &comparison->whole);
  if (!comparison->reference.count) return true;
  if (!find_top_levels(criteria, comparison->meeting, track) || !find_means(comparison)) return false;
  open_row(comparison, &comparison->whole);
  report_earlier_means(comparison);
  json_close(comparison->json, '}');
  bool ok = true;
  for (uint32_t place = 0; ok && place < comparison->class_count; place++) {
    uint32_t group = comparison->classes->groups->of_row[comparison->in_order.rows[place]];
    if (!comparison->means[group].count) continue;
    Subset subset;
    ok = class_in_track(comparison, group, &subset);
    if (ok) report_class(comparison, group, &subset);
    subset_free(&subset);
  }
  return ok;
}

static bool order_classes(Comparison *comparison) {
  if (!sorter_reserve(&comparison->in_order, comparison->class_count + 1)) return false;
  for (uint32_t group = 0; group < comparison->class_count; group++)
    comparison->in_order.rows[group] = members_of(comparison->classes->groups, group)[0];
  sort_by_class(comparison->classes, &comparison->in_order, comparison->class_count);
  return true;
}

void report_classes(Json *json, const Results *results, const Classes *classes, const rci_meeting *meeting,
                    uint32_t most_classes) {
  uint32_t count = class_count(classes) <= most_classes ? class_count(classes) : 0;
  Comparison comparison = {.json = json, .meeting = meeting, .classes = classes, .class_count = count};
  bool ok = criteria_start(&comparison.criteria, results, meeting, meeting->column) &&
            sorter_reserve(&comparison.sorter, student_count(results->table)) && RESIZE(comparison.means, count + 1) &&
            RESIZE(comparison.ranks, count + 1) && RESIZE(comparison.earlier_references, exam_count(results));
  json_open(json, NULL, '{');
  json_number(json, "classes", class_count(classes));
  json_open(json, "edges", '[');
  for (uint32_t i = 0; i < comparison.criteria.edge_count; i++) json_mark(json, NULL, comparison.criteria.edges[i]);
  json_close(json, ']');
  json_open(json, "rows", '[');
  ok = ok && order_classes(&comparison) && report_track(&comparison, RC_NONE);
  /* Those who are in no track count only among everyone. */
  for (uint32_t track = 0; ok && track < track_count(results); track++)
    if (pool_at(&results->tracks->names, track).size) ok = report_track(&comparison, track);
  json_close(json, ']');
  json_close(json, '}');
  json->failed |= !ok;
  sorter_free(&comparison.in_order);
  sorter_free(&comparison.sorter);
  free(comparison.means);
  free(comparison.ranks);
  free(comparison.earlier_references);
}

/* ---- Borderline students ---- */

/* A shortfall that would round to nothing keeps all its places. */
static int64_t shown_shortfall(int64_t shortfall, uint32_t places) {
  int64_t step = RC_MARK_UNIT / (int64_t)power_of_ten(places);
  int64_t rounded = (shortfall + step / 2) / step * step;
  return rounded ? rounded : shortfall;
}

/* The furthest under its line comes first. `sorter` has room for the subjects. */
static void report_shortfalls(Json *json, const Criteria *by_subject, uint32_t name, uint32_t row, uint32_t places,
                              Sorter *sorter) {
  const Results *results = by_subject->results;
  uint32_t count = 0;
  for (uint32_t s = 0; s < results->subjects; s++) {
    const Cutoff *line = line_for(&by_subject[s], name, row);
    if (!line || !line->drawn || value_of(&results->columns[s], row) >= line->line) continue;
    sorter->keys[count] = ~(uint64_t)(line->line - value_of(&results->columns[s], row));
    sorter->rows[count++] = s;
  }
  if (count) sort_ascending(sorter, count);
  json_open(json, "under", '[');
  for (uint32_t i = 0; i < count; i++) {
    json_open(json, NULL, '{');
    json_text(json, "subject", pool_at(&results->subject_names, sorter->rows[i]));
    json_mark(json, "by", shown_shortfall((int64_t)~sorter->keys[i], places));
    json_close(json, '}');
  }
  json_close(json, ']');
}

void report_borderline(Json *json, const Results *results, const Classes *classes, const rci_meeting *meeting,
                       uint32_t name, const Subset *students) {
  const Column *overall = overall_column(results);
  Criteria *by_subject = NULL;
  Sorter sorter = {0};
  Sorter by_class = {0};
  uint32_t places = meeting->places;
  bool ok = RESIZE(by_subject, results->subjects) && sorter_reserve(&sorter, results->subjects) &&
            sorter_reserve(&by_class, students->count + 1);
  for (uint32_t i = 0; ok && i < students->count; i++) by_class.rows[i] = subset_row(students, i);
  if (ok) sort_by_class(classes, &by_class, students->count);
  for (uint32_t s = 0; ok && s < results->subjects; s++) ok = criteria_start(&by_subject[s], results, meeting, s);
  json_open(json, NULL, '[');
  for (uint32_t i = 0; ok && i < students->count; i++) {
    uint32_t row = by_class.rows[i];
    const Cutoff *cutoff = cutoff_for(results, name, row);
    if (!cutoff) continue;
    json_open(json, NULL, '{');
    json_text(json, "id", pool_at(&results->table->ids, row));
    json_text(json, "name", name_of(results->table, row));
    json_text(json, "group", group_of(results->table, row));
    json_text(json, "comparedIn", classes->groups ? group_name(classes->groups, row) : NO_TEXT);
    json_text(json, "track", track_of(results, row));
    ShownOverall shown = shown_overall(results, row, places);
    json_mark(json, "mark", shown.mark);
    json_mark(json, "margin", margin_between(results, value_of(overall, row), cutoff->line, shown.places));
    report_shortfalls(json, by_subject, name, row, places, &sorter);
    json_close(json, '}');
  }
  json_close(json, ']');
  json->failed |= !ok;
  sorter_free(&by_class);
  sorter_free(&sorter);
  free(by_subject);
}
