#include "read/formulas.h"

#include "read/least_squares.h"

#include <math.h>
#include <stdlib.h>

enum {
  /* The search is bounded: among more parts than this, a run must start or end beside the target or at an end. */
  MOST_FOR_ANY_RUN = 128,
  FITTING_ROUNDS = 3,
  /* Against chance: rows beyond the number of weights, and how far the target must range, in its last place. */
  SPARE_ROWS = 4,
  LEAST_RANGE = 12,
  VARIETY_OF_AN_EXTREME = 8,
  LISTED_SLIPS = 200,
};

/* A mean is over the papers that were sat. A pick is one of the parts in each row, as the highest is. */
typedef enum { NO_FORMULA, PICK, WEIGHTED, MEAN, SUM } Kind;
typedef enum { AGREES, DIFFERS, SAYS_NOTHING } Verdict;

typedef struct {
  Kind kind;
  uint32_t used, agreeing;
  double *weights; /* by part */
} Formula;

typedef struct {
  Figures figures;
  const rci_question *question;
  Formula trial, best;
} Search;

/* What the rows say of a formula. The variety and the range are of the targets that agree. */
typedef struct {
  uint32_t slips;
  Variety variety;
  int64_t lowest, highest;
} Proof;

/* What a formula makes of one row. */
typedef struct {
  double value;
  uint32_t sat;
} Made;

static Made make(const Formula *formula, const int32_t *marks, uint32_t parts) {
  Made made = {0, 0};
  for (uint32_t part = 0; part < parts; part++) {
    if (formula->weights[part] == 0 || marks[part] == NO_MARK) continue;
    made.value += formula->weights[part] * marks[part];
    made.sat++;
  }
  return made;
}

/* Sheets treat absences in many ways, so a row that has one counts against a formula only if that is a sum. */
static Verdict verdict_on(const Formula *formula, Made made, int32_t target, int32_t unit) {
  if (target == NO_MARK || !made.sat) return SAYS_NOTHING;
  double value = formula->kind == MEAN ? made.value / made.sat : made.value;
  double slack = unit * (formula->kind == WEIGHTED ? 0.8 : 0.5) + 0.5 * formula->used;
  if (fabs(value - target) <= slack) return AGREES;
  return made.sat < formula->used && (formula->kind != SUM || target <= 0) ? SAYS_NOTHING : DIFFERS;
}

/* A header that says "total" excuses more slips, and needs less proof. */
static uint32_t allowed_slips(const Search *search, Kind kind, uint32_t rows) {
  return rows / (search->question->stated ? 4 : kind == SUM ? 7 : 25);
}

static uint32_t needed_variety(const Search *search, const Formula *formula) {
  if (formula->kind == WEIGHTED) return formula->used + SPARE_ROWS + 1;
  if (search->question->stated) return 3;
  return (formula->kind == SUM ? 4 : 6) + (search->figures.parts > 8 ? 2 : 0);
}

static Proof empty_proof(void) { return (Proof){.lowest = INT32_MAX, .highest = INT32_MIN}; }

static void weigh_row(const Figures *figures, Formula *formula, Proof *proof, uint32_t row, Made made) {
  int32_t target = target_of(figures, row);
  Verdict verdict = verdict_on(formula, made, target, figures->unit);
  proof->slips += verdict == DIFFERS;
  if (verdict != AGREES) return;
  formula->agreeing++;
  variety_add(&proof->variety, target);
  if (target < proof->lowest) proof->lowest = target;
  if (target > proof->highest) proof->highest = target;
}

static bool holds(const Search *search, const Formula *formula, const Proof *proof) {
  const Figures *figures = &search->figures;
  bool needs_range = formula->kind == WEIGHTED || (formula->kind == MEAN && !search->question->stated);
  return proof->slips <= allowed_slips(search, formula->kind, formula->agreeing + proof->slips) &&
         formula->agreeing * 3 >= figures->rows && proof->variety.count >= needed_variety(search, formula) &&
         (!needs_range || proof->highest - proof->lowest >= (int64_t)LEAST_RANGE * figures->unit);
}

/* Weights can be bent to take in a slip or two. */
static uint32_t score_of(const Formula *formula) {
  return formula->agreeing - (formula->kind == WEIGHTED) * (formula->agreeing / 8);
}

/* It explains more rows than the best so far; or as many, as a plainer or a wider formula. */
static bool beats(const Formula *formula, const Formula *best) {
  if (score_of(formula) != score_of(best)) return score_of(formula) > score_of(best);
  return formula->kind != best->kind ? formula->kind > best->kind : formula->used > best->used;
}

/* Keeps the trial if it holds and is the best so far. */
static void consider(Search *search, Kind kind) {
  const Figures *figures = &search->figures;
  Formula *trial = &search->trial;
  *trial = (Formula){kind, 0, 0, trial->weights};
  for (uint32_t part = 0; part < figures->parts; part++) trial->used += trial->weights[part] != 0;
  Proof proof = empty_proof();
  for (uint32_t row = 0; row < figures->rows; row++)
    weigh_row(figures, trial, &proof, row, make(trial, figures_of(figures, row), figures->parts));
  if (!holds(search, trial, &proof) || !beats(trial, &search->best)) return;
  double *spare = search->best.weights;
  search->best = *trial;
  trial->weights = spare;
}

/* ---- Sums and means of neighbouring columns ---- */

/* `running` has, for each row, what each number of leading parts makes. So only a run that is kept visits every part.
 */
static void try_run(Search *search, const Made *running, uint32_t from, uint32_t to, Kind kind) {
  const Figures *figures = &search->figures;
  Formula run = {kind, to - from, 0, search->best.weights};
  Proof proof = empty_proof();
  for (uint32_t row = 0; row < figures->rows; row++) {
    const Made *sums = running + (size_t)row * (figures->parts + 1);
    weigh_row(figures, &run, &proof, row, (Made){sums[to].value - sums[from].value, sums[to].sat - sums[from].sat});
    if (proof.slips > run.agreeing + 6 || row + 1 - run.agreeing > 4 * run.agreeing + 24) return;
  }
  if (!holds(search, &run, &proof) || !beats(&run, &search->best)) return;
  for (uint32_t part = 0; part < figures->parts; part++) run.weights[part] = part >= from && part < to;
  search->best = run;
}

static void try_runs_from(Search *search, const Made *running, uint32_t from) {
  uint32_t parts = search->figures.parts;
  uint32_t on_left = search->figures.on_left;
  bool starts_anchored = !from || from == on_left;
  bool tries_any_end = starts_anchored || parts <= MOST_FOR_ANY_RUN;
  for (uint32_t to = from + 2; to <= parts; to++) {
    if (!tries_any_end) to = to <= on_left ? on_left : parts;
    try_run(search, running, from, to, SUM);
    if (starts_anchored || to == on_left || to == parts) try_run(search, running, from, to, MEAN);
  }
}

static bool try_runs(Search *search) {
  const Figures *figures = &search->figures;
  uint32_t parts = figures->parts;
  Made *running = calloc((size_t)figures->rows * (parts + 1) + 1, sizeof(Made));
  if (!running) return false;
  for (uint32_t row = 0; row < figures->rows; row++) {
    Made *sums = running + (size_t)row * (parts + 1);
    for (const int32_t *mark = figures_of(figures, row), *end = mark + parts; mark < end; mark++, sums++)
      sums[1] = (Made){sums->value + or_zero(*mark), sums->sat + (*mark != NO_MARK)};
  }
  for (uint32_t from = 0; from < parts; from++) try_runs_from(search, running, from);
  free(running);
  return true;
}

/* ---- Any set of columns, with any weights ---- */

static void try_rounded(Search *search, const double *weights) {
  uint32_t ones = 0;
  for (uint32_t part = 0; part < search->figures.parts; part++) {
    if (fabs(weights[part] - 0.5) > 1) return;
    ones += weights[part] > 0.5;
    search->trial.weights[part] = weights[part] > 0.5;
  }
  if (ones > 1) consider(search, SUM);
}

/* Drops the parts that add next to nothing, and fits the rest again. */
static void try_pruned(Search *search, const double *weights, const bool *left_out) {
  const Figures *figures = &search->figures;
  double *pruned = search->trial.weights;
  memcpy(pruned, weights, figures->parts * sizeof *pruned);
  for (bool changed = true; changed;) {
    changed = false;
    for (uint32_t part = 0; part < figures->parts; part++) {
      double most = 0;
      for (uint32_t row = 0; row < figures->rows; row++) {
        double added = pruned[part] * or_zero(figures_of(figures, row)[part]);
        if (added > most) most = added;
      }
      if (pruned[part] == 0 || (pruned[part] > 0 && most > 3.0 * figures->unit)) continue;
      pruned[part] = 0;
      changed = true;
    }
    if (changed) fit_weights(figures, left_out, pruned);
  }
  consider(search, WEIGHTED);
}

/* Leaves out the rows that the weights miss by most, which may be slips. */
static void leave_out_worst(const Figures *figures, const double *weights, bool *left_out) {
  for (uint32_t count = figures->rows / 16 + 1; count; count--) {
    uint32_t worst = 0;
    double widest = -1;
    for (uint32_t row = 0; row < figures->rows; row++) {
      if (left_out[row]) continue;
      double made = 0;
      for (uint32_t part = 0; part < figures->parts; part++)
        made += weights[part] * or_zero(figures_of(figures, row)[part]);
      double gap = fabs(made - target_of(figures, row));
      if (gap <= widest) continue;
      widest = gap;
      worst = row;
    }
    left_out[worst] = true;
  }
}

static bool try_fitting(Search *search) {
  const Figures *figures = &search->figures;
  if (figures->parts > MOST_FITTED || figures->rows < figures->parts + 2) return true;
  bool *left_out = calloc(figures->rows, sizeof(bool));
  if (!left_out) return false;
  for (uint32_t round = 0; round < FITTING_ROUNDS && search->best.agreeing < figures->rows; round++) {
    double weights[MOST_FITTED];
    for (uint32_t part = 0; part < figures->parts; part++) weights[part] = 1;
    if (fit_weights(figures, left_out, weights) > (search->question->stated ? 0.6 : 0.1)) break;
    try_rounded(search, weights);
    if (figures->rows >= figures->parts + SPARE_ROWS + round) try_pruned(search, weights, left_out);
    leave_out_worst(figures, weights, left_out);
  }
  free(left_out);
  return true;
}

/* ---- The highest, the lowest, the second best ---- */

/* Whether another of the row's parts has the mark that stands in this place. */
static bool is_repeated(const Figures *figures, const int32_t *marks, uint32_t place) {
  for (uint32_t part = 0; part < figures->parts; part++)
    if (part != place && marks[part] == marks[place]) return true;
  return false;
}

/* `direction` is 1 for the highest and -1 for the lowest. */
static bool is_extreme(const Figures *figures, int64_t direction) {
  Variety variety = {0};
  for (uint32_t row = 0; row < figures->rows; row++) {
    const int32_t *own = figures_of(figures, row);
    if (!is_repeated(figures, own, figures->parts)) return false;
    for (uint32_t part = 0; part < figures->parts; part++)
      if (own[part] != NO_MARK && own[part] * direction > target_of(figures, row) * direction) return false;
    variety_add(&variety, target_of(figures, row));
  }
  return figures->parts > 1 && variety.count >= VARIETY_OF_AN_EXTREME;
}

/* How often a student has one mark twice among the parts shows how likely a match is by chance. */
static bool is_pick(const Figures *figures) {
  uint32_t rows = 0;
  uint32_t marks = 2;
  uint32_t repeats = 1;
  for (uint32_t row = 0; row < figures->rows; row++) {
    const int32_t *own = figures_of(figures, row);
    if (!target_of(figures, row)) continue;
    if (!is_repeated(figures, own, figures->parts)) return false;
    rows++;
    for (uint32_t part = 0; part < smaller(figures->parts, MOST_FITTED); part++) {
      marks += own[part] != NO_MARK;
      repeats += own[part] != NO_MARK && is_repeated(figures, own, part);
    }
  }
  /* The target has one more part to match than a part has. */
  double each = 1.5 * repeats / marks;
  double chance = 1;
  while (rows--) chance *= each;
  return each < 0.8 && chance < 1e-7;
}

/* ---- The check on every student ---- */

static void report_check(Json *json, Sheet *sheet, Search *search) {
  const Formula *formula = &search->best;
  uint32_t parts = search->figures.parts;
  int32_t *marks = search->figures.marks + (size_t)search->figures.rows * (parts + 1);
  uint32_t counts[SAYS_NOTHING + 1] = {0};
  json_open(json, "slips", '[');
  for (uint32_t row = 0; formula->kind != PICK && row < sheet->grid.rows; row++) {
    if (!is_student(sheet, row)) continue;
    read_figures(marks, sheet, search->question, row);
    Made made = make(formula, marks, parts);
    Verdict verdict = verdict_on(formula, made, marks[parts], search->figures.unit);
    if (counts[verdict]++ >= LISTED_SLIPS || verdict != DIFFERS || formula->kind != SUM) continue;
    json_open(json, NULL, '{');
    json_number(json, "row", grid_row_number(&sheet->grid, row));
    json_mark(json, "theirs", marks[parts]);
    json_mark(json, "ours", (int64_t)made.value);
    json_close(json, '}');
  }
  json_close(json, ']');
  json_number(json, "agreeing", counts[AGREES]);
  json_number(json, "differing", counts[DIFFERS]);
}

static void report_best(Json *json, Sheet *sheet, Search *search) {
  static const char *const KINDS[] = {[PICK] = "pick", [WEIGHTED] = "weighted", [MEAN] = "mean", [SUM] = "sum"};
  const Formula *best = &search->best;
  json_open(json, NULL, '{');
  json_word(json, "kind", KINDS[best->kind]);
  json_open(json, "parts", '[');
  for (uint32_t part = 0; best->kind != PICK && part < search->figures.parts; part++) {
    if (best->weights[part] == 0) continue;
    json_open(json, NULL, '{');
    json_number(json, "column", search->question->parts[part]);
    json_decimal(json, "weight", best->weights[part] < 1e9 ? (int64_t)(best->weights[part] * 100 + 0.5) : 0, 2);
    json_close(json, '}');
  }
  json_close(json, ']');
  report_check(json, sheet, search);
  json_close(json, '}');
}

bool report_formula(Json *json, Sheet *sheet, const rci_question *question) {
  double *weights = calloc(2 * (size_t)question->part_count + 1, sizeof(double));
  Search search = {.question = question, .trial.weights = weights};
  bool fits = figures_gather(&search.figures, sheet, question) && weights;
  if (fits) search.best.weights = weights + question->part_count;
  fits = fits && try_runs(&search) && try_fitting(&search);
  if (fits && !search.best.kind &&
      (is_extreme(&search.figures, 1) || is_extreme(&search.figures, -1) || is_pick(&search.figures)))
    search.best.kind = PICK;
  if (fits && search.best.kind) report_best(json, sheet, &search);
  else json_null(json, NULL);
  figures_free(&search.figures);
  free(weights);
  return fits;
}
