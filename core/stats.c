/* Statistics of a column, as a spreadsheet's QUARTILE.INC, AVERAGE and STDEV.S give them, to six places. */
#include "groups.h"
#include "levels.h"
#include "put.h"

enum { MAX_BINS = 20, PLACES = 6, MILLION = 1000000, COLUMN_BYTES = 512 + MAX_BINS * 12 };

/* Everyone's marks are in the column's own tables; a group's are a sorted list of levels. Either way they are
 * runs of equal marks, highest first. */
typedef struct {
  const Column *column;
  const uint64_t *group_levels;
  uint32_t count, runs;
  double unit; /* turns a value into millionths of a mark */
} Marks;

static double value_of_run(const Marks *marks, uint32_t run) {
  return (double)marks->column->values[marks->group_levels ? marks->group_levels[run] : run] * marks->unit;
}

static uint32_t size_of_run(const Marks *marks, uint32_t run) {
  return marks->group_levels ? 1 : marks->column->above[run + 1] - marks->column->above[run];
}

static double value_from_bottom(const Marks *marks, uint32_t place) {
  uint32_t from_top = marks->count - 1 - place;
  return value_of_run(marks, marks->group_levels ? from_top : level_at_place(marks->column, from_top));
}

static double quartile(const Marks *marks, uint32_t quarter) {
  uint32_t position = (marks->count - 1) * quarter;
  double below = value_from_bottom(marks, position / 4);
  return position % 4 ? below + (value_from_bottom(marks, position / 4 + 1) - below) * (position % 4) / 4 : below;
}

static double median(const Marks *marks, uint32_t rule) {
  return rule == RC_MEDIAN_UPPER ? value_from_bottom(marks, marks->count / 2) : quartile(marks, 2);
}

/* The mean of each mark's distance from `centre`, or of its square. */
static double mean_distance(const Marks *marks, double centre, bool squared) {
  double sum = 0;
  for (uint32_t run = 0; run < marks->runs; run++) {
    double distance = value_of_run(marks, run) - centre;
    sum += (squared ? distance * distance : distance) * size_of_run(marks, run);
  }
  return sum / marks->count;
}

static int64_t nearest(double value) { return (int64_t)(value < 0 ? value - 0.5 : value + 0.5); }

static uint8_t *put_statistic(uint8_t *to, rc_text key, bool exists, double millionths) {
  to = put_text(to, key);
  return exists ? put_decimal(to, nearest(millionths), PLACES) : PUT(to, "null");
}

typedef struct {
  int64_t start, width;
  uint32_t count;
} Bins;

/* Round-numbered bins over the whole cohort's range, so that groups can be set side by side. Whole marks get
 * bins at least 1 wide, and a small cohort gets fewer bins. */
static Bins choose_bins(const Column *column, double unit) {
  if (!column->levels) return (Bins){0, MILLION, 0};
  int64_t top = nearest((double)column->values[0] * unit);
  int64_t bottom = nearest((double)column->values[column->levels - 1] * unit);
  uint32_t most = column->above[column->levels] < 200 ? MAX_BINS * 3 / 5 : MAX_BINS;
  bool whole = column->levels <= MAX_BINS;
  for (uint32_t level = 0; whole && level < column->levels; level++)
    whole = nearest((double)column->values[level] * unit) % MILLION == 0;
  int64_t width = whole ? MILLION : MILLION / RC_MARK_UNIT;
  for (uint32_t step = 0;; width = step++ % 3 == 1 ? width / 2 * 5 : width * 2) {
    int64_t start = bottom - (bottom % width + width) % width;
    if ((top - start) / width < most) return (Bins){start, width, (uint32_t)((top - start) / width) + 1};
  }
}

static uint8_t *put_histogram(uint8_t *to, const Marks *marks) {
  Bins bins = choose_bins(marks->column, marks->unit);
  uint32_t counts[MAX_BINS] = {0};
  for (uint32_t run = 0; run < marks->runs; run++)
    counts[(nearest(value_of_run(marks, run)) - bins.start) / bins.width] += size_of_run(marks, run);
  to = put_decimal(PUT(to, ",\"histogram\":{\"start\":"), bins.start, PLACES);
  to = PUT(put_decimal(PUT(to, ",\"width\":"), bins.width, PLACES), ",\"counts\":[");
  for (uint32_t bin = 0; bin < bins.count; bin++) to = put_field(to, bin ? "," : "", counts[bin]);
  return PUT(to, "]}");
}

static uint8_t *put_statistics(uint8_t *to, const Marks *marks, uint32_t students, uint32_t median_rule) {
  uint32_t count = marks->count;
  to = put_field(put_field(to, "{\"count\":", count), ",\"absent\":", students - count);
  double middle = count ? median(marks, median_rule) : 0;
  double mean = count ? middle + mean_distance(marks, middle, false) : 0;
  double variance = count > 1 ? mean_distance(marks, mean, true) * count / (count - 1) : 0;
  to = put_statistic(to, TEXT(",\"lowest\":"), count, count ? quartile(marks, 0) : 0);
  to = put_statistic(to, TEXT(",\"lowerQuartile\":"), count, count ? quartile(marks, 1) : 0);
  to = put_statistic(to, TEXT(",\"median\":"), count, middle);
  to = put_statistic(to, TEXT(",\"upperQuartile\":"), count, count ? quartile(marks, 3) : 0);
  to = put_statistic(to, TEXT(",\"highest\":"), count, count ? quartile(marks, 4) : 0);
  to = put_statistic(to, TEXT(",\"mean\":"), count, mean);
  to = put_statistic(to, TEXT(",\"standardDeviation\":"), count > 1, __builtin_sqrt(variance));
  return put_byte(put_histogram(to, marks), '}');
}

bool rc_stats(rc_cohort *c, uint32_t group) {
  bool everyone = group == RC_NONE;
  if (c->stage != STAGE_RANKED || (!everyone && group >= c->groups.names.count)) return misuse(c);
  uint32_t students = everyone ? student_count(c) : group_size(&c->groups, group);
  uint8_t *to = start_output(c, (uint64_t)(c->subjects + 2) * COLUMN_BYTES);
  Sorter sorter = {0};
  bool fits = to && (everyone || sorter_reserve(&sorter, students));
  if (fits) to = PUT(put_field(to, "{\"students\":", students), ",\"subjects\":");
  for (uint32_t s = 0; fits && s <= c->subjects; s++) {
    const Column *column = &c->columns[s];
    bool is_overall = s == c->subjects;
    Marks marks = {column, NULL, column->middle.sat, column->levels,
                   is_overall ? c->overall_unit * MILLION : (double)MILLION / RC_MARK_UNIT};
    if (!everyone) {
      marks.count = marks.runs = sort_members(&c->groups, group, column, &sorter);
      marks.group_levels = sorter.keys;
    }
    to = is_overall ? PUT(to, "],\"overall\":") : put_byte(to, s ? ',' : '[');
    to = put_statistics(to, &marks, students, c->rules.median);
  }
  sorter_free(&sorter);
  return fits ? end_output(c, put_byte(to, '}')) : out_of_memory(c);
}
