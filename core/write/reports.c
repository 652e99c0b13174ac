#include "write/reports.h"

#include "rank/statistics.h"

void report_ranking(Json *json, const Results *results) {
  json_open(json, NULL, '{');
  json_number(json, "unranked", results->unranked);
  json_open(json, "highest", '[');
  for (const Column *column = results->columns; column < overall_column(results); column++) {
    if (column->levels.count) json_mark(json, NULL, column->levels.values[0]);
    else json_null(json, NULL);
  }
  json_close(json, ']');
  json_close(json, '}');
}

void report_selection(Json *json, const Selection *selection) {
  json_open(json, NULL, '{');
  json_open(json, "unknown", '[');
  for (uint32_t i = 0; i < selection->unknown.count; i++) json_text(json, NULL, pool_at(&selection->unknown, i));
  json_close(json, ']');
  json_number(json, "unknownCount", selection->unknown_count);
  json_number(json, "total", number_count(&selection->rows));
  json_close(json, '}');
}

void report_view(Json *json, const Results *results, const View *view) {
  json_open(json, NULL, '[');
  for (const ViewColumn *cell = view->columns; cell < view->columns + view->count; cell++) {
    json_open(json, NULL, '{');
    json_number(json, "field", cell->field);
    if (cell->column && cell->column != overall_column(results))
      json_number(json, "subject", cell->column - results->columns);
    else json_null(json, "subject");
    json_close(json, '}');
  }
  json_close(json, ']');
}

static void report_figure(Json *json, const char *key, bool exists, int64_t millionths) {
  if (exists) json_decimal(json, key, millionths, STATISTICS_PLACES);
  else json_null(json, key);
}

static void report_column(Json *json, const char *key, const Statistics *statistics, uint32_t students) {
  uint32_t count = statistics->count;
  json_open(json, key, '{');
  json_number(json, "count", count);
  json_number(json, "absent", students - count);
  report_figure(json, "lowest", count, statistics->lowest);
  report_figure(json, "lowerQuartile", count, statistics->lower_quartile);
  report_figure(json, "median", count, statistics->median);
  report_figure(json, "upperQuartile", count, statistics->upper_quartile);
  report_figure(json, "highest", count, statistics->highest);
  report_figure(json, "mean", count, statistics->mean);
  report_figure(json, "standardDeviation", count > 1, statistics->deviation);
  json_open(json, "histogram", '{');
  report_figure(json, "start", true, statistics->bin_start);
  report_figure(json, "width", true, statistics->bin_width);
  json_open(json, "counts", '[');
  for (uint32_t bin = 0; bin < statistics->bins; bin++) json_number(json, NULL, statistics->bin_counts[bin]);
  json_close(json, ']');
  json_close(json, '}');
  json_close(json, '}');
}

void report_statistics(Json *json, const Results *results, uint32_t group, uint32_t places) {
  const Table *table = results->table;
  uint32_t students = group == RC_NONE ? student_count(table) : group_size(&table->groups, group);
  Sorter sorter = {0};
  json->failed |= group != RC_NONE && !sorter_reserve(&sorter, students);
  json_open(json, NULL, '{');
  json_number(json, "students", students);
  json_open(json, "subjects", '[');
  for (const Column *column = results->columns; !json->failed && column <= overall_column(results); column++) {
    Statistics statistics = statistics_of(results, column, group, places, &sorter);
    if (column == overall_column(results)) json_close(json, ']');
    report_column(json, column == overall_column(results) ? "overall" : NULL, &statistics, students);
  }
  json_close(json, '}');
  sorter_free(&sorter);
}
