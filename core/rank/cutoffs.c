#include "rank/cutoffs.h"

#include <stdlib.h>

/* Draws it at the `top`th student of its track, or at the last. */
static bool draw_at_top(const Results *results, Cutoff *cutoff, uint32_t top) {
  const Levels *levels = &overall_column(results)->levels;
  uint32_t *counts = count_levels(results, overall_column(results), RC_NONE, cutoff->track);
  if (!counts) return false;
  for (uint32_t level = 0, above = 0; level < levels->count && above < top; above += counts[level++])
    if (counts[level]) cutoff->levels = level + 1;
  free(counts);
  cutoff->drawn = cutoff->levels;
  if (cutoff->drawn) cutoff->line = levels->values[cutoff->levels - 1];
  return true;
}

/* The line is a whole number of values, so one that was rounded down is on the same side of it as the true one. */
static void draw_at_mark(const Column *overall, Cutoff *cutoff, int64_t mark) {
  cutoff->drawn = true;
  cutoff->line = mark * (overall->per_mark / RC_MARK_UNIT);
  while (cutoff->levels < overall->levels.count && overall->levels.values[cutoff->levels] >= cutoff->line)
    cutoff->levels++;
}

bool draw_cutoffs(Results *results, const rci_scoring *scoring) {
  results->cutoff_count = scoring->cutoff_count;
  for (uint32_t i = 0; i < scoring->cutoff_count; i++) {
    const rci_cutoff *given = &scoring->cutoffs[i];
    Cutoff *cutoff = &results->cutoffs[i];
    *cutoff = (Cutoff){.name = given->name, .track = given->track};
    if (!given->top) draw_at_mark(overall_column(results), cutoff, (int64_t)given->mark);
    else if (!draw_at_top(results, cutoff, given->top)) return false;
  }
  return true;
}

const Cutoff *cutoff_for(const Results *results, uint32_t name, uint32_t row) {
  const Cutoff *found = NULL;
  if (!has_mark(overall_column(results), row)) return NULL;
  for (const Cutoff *cutoff = results->cutoffs; cutoff < results->cutoffs + results->cutoff_count; cutoff++)
    if (cutoff->name == name && (cutoff->track == RC_NONE ? !found : cutoff->track == results->tracks->of_row[row]))
      found = cutoff;
  return found;
}

int64_t margin_between(const Results *results, int64_t value, int64_t line, uint32_t places) {
  const Column *overall = overall_column(results);
  uint64_t size = value < line ? (uint64_t)line - (uint64_t)value : (uint64_t)value - (uint64_t)line;
  /* Truncated values get back what they may have lost, so that a true half still goes up. */
  int64_t margin = rounded_size(overall, size + overall->truncated, places);
  return value < line ? -margin : margin;
}
