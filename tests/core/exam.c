/* Combines several sheets, scores them under rules that the settings choose, and compares them with the first. */
#include "base/text.h"
#include "exercise.h"
#include "internal.h"

enum { SHAPES, OVERALL, AVERAGE, ABSENT, BEST, FLAGS, WEIGHTS, BANDS };
enum { ELECTIVES = 1, TRACK_SUBJECTS = 2, DENSE = 4 };
enum { MOST_PARTS = 3, OWN_SUBJECTS = 2, SUBJECTS = 4, WIDTH = 7 };

typedef struct {
  Digest digest;
  const uint8_t *settings;
  uint32_t parts;
  bool has_groups;
} Exam;

static uint32_t setting(const Exam *exam, uint32_t which, uint32_t choices) {
  return (uint8_t)(exam->settings[which] - '0') % choices;
}

static bool step(Exam *exam, bool succeeded) { return digest_step(&exam->digest, succeeded); }

/* The columns are ID, name, group, track, an extra, and two subjects. */
static bool build_part(rc_cohort *c, rc_text text, uint32_t chunk, bool has_ids, bool has_groups) {
  static const uint32_t COLUMNS[] = {0, 1, 2, 3, 4};
  static const rc_subject MARKS[] = {{5, false}, {6, false}};
  /* The second subject's raw marks are the first subject's own, or else the extra's texts. */
  const uint32_t raw_columns[] = {RC_NONE, has_groups ? 5 : 4};
  const rc_word words[] = {{RC_WORD_ABSENT, 0, TEXT("abs")}, {RCI_WORD_DASH, 0, TEXT("-")}};
  rci_layout layout = {1,
                       WIDTH,
                       WIDTH,
                       false,
                       COLUMNS,
                       has_ids,
                       COLUMNS + 1,
                       1,
                       COLUMNS + 2,
                       has_groups,
                       MARKS,
                       OWN_SUBJECTS,
                       .tracks = COLUMNS + 3,
                       .track_count = 1,
                       .extras = COLUMNS + 4,
                       .extra_count = 1,
                       .raw_columns = raw_columns,
                       .raw_column_count = has_ids ? OWN_SUBJECTS : 0,
                       .addends = &(rci_addend){0, 6, TEXT("A \"paper\" with a long name")},
                       .addend_count = has_groups};
  if (!rci_set_vocabulary(c, &(rci_vocabulary){'.', false, words, 2, NULL, 0}) || !rci_expect_text(c, ',', 0))
    return false;
  for (uint32_t at = 0; at < text.size; at += chunk)
    if (!rci_feed(c, (rc_text){text.at + at, smaller(chunk, text.size - at)})) return false;
  return rci_end_input(c) && rci_classify_rows(c, &layout) && rci_build(c, &layout) && rci_pack_table(c);
}

/* If the part is refused, its own cohort takes the exam's place, to give the error. */
static bool add_part(Exam *exam, rc_text text) {
  uint32_t shape = setting(exam, SHAPES, 64) >> 2 * exam->parts++;
  bool has_ids = !(shape & 1);
  rc_cohort *whole = exam->digest.cohort;
  rc_cohort *part = rc_open(exam->digest.chunk);
  if (!part || !build_part(part, text, exam->digest.chunk, has_ids, !(shape & 2))) {
    rc_close(whole);
    exam->digest.cohort = part;
    return false;
  }
  rc_text group = shape & 2 && setting(exam, BANDS, 4) == 3 ? TEXT("Ｇroup with a long name") : NO_TEXT;
  bool added = step(exam, rci_add_part(whole, rc_output(part), has_ids, group));
  rc_close(part);
  return added && rci_key_names(whole, TEXT("zoë\nzoë\n\nélan\n"));
}

static rc_text first_sheet(rc_text text) {
  uint32_t size = 0;
  while (size < text.size && text.at[size] != '\f') size++;
  return (rc_text){text.at, size};
}

static bool add_parts(Exam *exam, rc_text text) {
  while (text.size && exam->parts < MOST_PARTS) {
    rc_text sheet = first_sheet(text);
    if (!add_part(exam, sheet)) return false;
    text = text_between(text.at + smaller(sheet.size + 1, text.size), text_end(text));
  }
  return exam->parts || add_part(exam, text);
}

static bool met_conflict(const Exam *exam) {
  return text_contains(rc_output(exam->digest.cohort), TEXT("{\"conflict\""));
}

/* The first part has subjects 0 and 3, the second 1 and 3, and the third 2 and 0. */
static bool combine(Exam *exam) {
  static const uint32_t PLACES[MOST_PARTS][OWN_SUBJECTS] = {{0, 3}, {1, 3}, {2, 0}};
  static const uint32_t EXTRA = 0;
  rci_placing placings[MOST_PARTS];
  for (uint32_t part = 0; part < MOST_PARTS; part++) {
    rc_text label = part ? TEXT("a label of some length") : TEXT("1");
    placings[part] =
        (rci_placing){setting(exam, BANDS, 4) == 2 ? label : NO_TEXT, PLACES[part], OWN_SUBJECTS, &EXTRA, 1};
  }
  if (!step(exam, rci_count_shared(exam->digest.cohort, (uint32_t[]){0, 1, 2}, exam->parts)) ||
      !step(exam, rci_combine(exam->digest.cohort, placings, exam->parts)))
    return false;
  exam->has_groups = text_contains(rc_output(exam->digest.cohort), TEXT("\"hasGroups\":true"));
  return true;
}

/* Looks the first student up, and changes a cell of each kind. The exam that has no groups is left with none. */
static bool edit(Exam *exam) {
  rc_cohort *c = exam->digest.cohort;
  const rci_edit edits[] = {{(uint64_t)-15000, 0, RCI_EDITED_MARK, 0, NO_TEXT},
                            {0, 0, RCI_EDITED_ABSENCE, 1, NO_TEXT},
                            {0, 0, RCI_EDITED_BLANK, 3, NO_TEXT},
                            {0, 0, RCI_EDITED_NAME, 0, TEXT("A name of more than fifteen bytes")},
                            {0, 0, RCI_EDITED_EXTRA, 0, TEXT("Keen")},
                            {0, 0, RCI_EDITED_GROUP, 0, TEXT("another group")}};
  uint32_t count = setting(exam, WEIGHTS, 2) ? 5 + exam->has_groups : 0;
  return step(exam, rci_find_students(c, TEXT("1"), false)) && step(exam, rci_find_students(c, TEXT("a N n"), true)) &&
         step(exam, rci_edit_cells(c, edits, count)) && step(exam, rci_fingerprint(c));
}

typedef bool Rank(Exam *exam, const rc_rules *rules, const rci_scoring *scoring);

static bool rank_whole(Exam *exam, const rc_rules *rules, const rci_scoring *scoring) {
  return step(exam, rci_rank(exam->digest.cohort, rules, scoring));
}

static bool score(Exam *exam, uint32_t subjects, uint32_t twist, Rank *rank) {
  static const rci_band TABLE[] = {{150000, 200000, 86}, {1, 85, 85}, {849999, 85, 0}};
  static const rci_interval INTERVALS[] = {{2000000000, 680000}, {670000, 670000}, {660000, 0}};
  static const uint32_t TRACKS[] = {1, 0};
  const rci_grade grades[] = {{TEXT("=\"A\", and a long name\x1b"), 1000000}, {TEXT("B"), 500000}, {TEXT("C"), 0}};
  const rc_text names[] = {TEXT("<&> a cut-off"), TEXT("Pass")};
  const rci_cutoff cutoffs[] = {{0, 2, 0, RC_NONE, false},
                                {(uint64_t)-2000000000LL, 0, 1, RC_NONE, false},
                                {0, 1, 1, 0, false},
                                {500000, 0, 0, 0, setting(exam, WEIGHTS, 4) % 2}};
  uint32_t flags = setting(exam, FLAGS, 8) ^ twist;
  uint32_t weights = setting(exam, WEIGHTS, 4);
  uint32_t bands = setting(exam, BANDS, 4);
  rc_subject_rules subject_rules[SUBJECTS];
  const rci_component parts[] = {{weights == 3 ? 1ULL << 61 : 1, 0, names[0]}, {2, 1, names[1]}};
  rci_subject_scoring papers[SUBJECTS];
  for (uint32_t s = 0; s < SUBJECTS; s++) {
    subject_rules[s] =
        (rc_subject_rules){TEXT("Maths"), weights ? 16380 + s : 1, weights == 3 ? 1 + s : 2000000000 / (s + 1)};
    papers[s] = (rci_subject_scoring){.divisor = weights == 3 ? (1ULL << 62) - 1 : 3,
                                      .column = s % subjects,
                                      .best = weights == 1 && s == 1,
                                      .components = parts,
                                      .component_count = weights && s == 1 ? 2 : 0,
                                      .elective = flags & ELECTIVES && s,
                                      .always_counts = s == 1,
                                      .scaled = bands && s < 2,
                                      .must_pass = s == 0,
                                      .intervals = INTERVALS,
                                      .interval_count = bands && s == 1 ? 3 : 0};
  }
  rc_rules rules = {weights == 2 ? 123456789012345 : 1,
                    weights == 2 ? 23 : 0,
                    setting(exam, AVERAGE, 3),
                    0,
                    setting(exam, ABSENT, 3),
                    flags & DENSE,
                    false,
                    subject_rules};
  rci_scoring scoring = {setting(exam, OVERALL, 3),
                         setting(exam, BEST, 4),
                         !(flags & ELECTIVES),
                         papers,
                         subjects,
                         TABLE,
                         3,
                         TRACKS,
                         flags & TRACK_SUBJECTS ? 2 : 0,
                         grades,
                         3,
                         cutoffs,
                         4,
                         names,
                         2,
                         names,
                         1,
                         .subtotals = &(rci_subtotal){names[0], TRACKS, 2},
                         .subtotal_count = 1,
                         .has_pass = true,
                         .pass_percent = 500000,
                         .pass_count = setting(exam, BEST, 4)};
  return rank(exam, &rules, &scoring);
}

static bool write_all(Exam *exam, uint32_t format, rci_style style) {
  rc_range range = {format, 0, RC_NONE, 4096, true, style.hide_ids, true, TEXT("Overall")};
  for (uint32_t written = 1; written; range.from += written)
    if (!step(exam, rci_write(exam->digest.cohort, &range, &style, &written))) return false;
  return true;
}

/* In a subject and in the overall, by class; and in the subtotal, by the extra. */
static bool compare_classes(Exam *exam) {
  rc_cohort *c = exam->digest.cohort;
  const uint32_t tops[] = {1, 3};
  const rci_edge edges[] = {{600000}, {(uint64_t)-10000}};
  rci_meeting meeting = {.by = RC_NONE, .near = RC_MAX_MARK * RC_MARK_UNIT, .places = 6, .tops = tops, .top_count = 2};
  rci_count near = {.kind = RCI_COUNTED_BORDERLINE, .track = RC_NONE, .class_name = NO_TEXT};
  rci_count top = {.kind = RCI_COUNTED_TOP, .index = 1, .of_one_class = true, .class_name = TEXT("7A")};
  rc_selection by_margin = {RCI_BY_MARGIN, false, RC_NONE, .ids = NO_TEXT};
  rc_selection pasted = {RC_BY_ROW, false, RC_NONE, true, .ids = TEXT("1\tAnn\t7A\n2 Ann 7B, Bo,3\n\t,\n李 芳 3班")};
  for (uint32_t listed_by = 0; listed_by <= RCI_LISTED_BY_NAME; listed_by++)
    if (!step(exam, rci_select(c, &pasted, &(rci_order){.listed_by = listed_by}))) return false;
  if (!step(exam, rci_compare_classes(c, &meeting, 100)) || !step(exam, rci_choose_counted(c, &meeting, &top)))
    return false;
  meeting.column = SUBJECTS;
  if (!step(exam, rci_compare_classes(c, &meeting, 100)) || !step(exam, rci_choose_counted(c, &meeting, &near)) ||
      !step(exam, rci_select(c, &by_margin, &(rci_order){.only_counted = true})) ||
      !step(exam, rci_list_borderline(c, &meeting, 0, 10)))
    return false;
  meeting.column = SUBJECTS + 1;
  meeting.by = 0;
  meeting.edges = edges;
  meeting.edge_count = 2;
  meeting.lines = &(rci_subject_line){.mark = 1, .column = meeting.column};
  meeting.line_count = 1;
  return step(exam, rci_compare_classes(c, &meeting, 100));
}

static bool read_everything(Exam *exam) {
  rc_cohort *c = exam->digest.cohort;
  bool going = step(exam, rci_statistics(c, RC_NONE, RC_NONE, 6)) && step(exam, rci_statistics(c, RC_NONE, 0, 2)) &&
               (!exam->has_groups || step(exam, rci_statistics(c, 0, 0, 2))) &&
               step(exam, rci_group_stats(c, 0, 3, 2, exam->parts % 2)) &&
               step(exam, rci_list_columns(c, false, &(rci_style){.progress = true})) &&
               step(exam, rci_distribution(c, 0, RC_NONE, 0)) && step(exam, rci_distribution(c, 0, RC_NONE, RC_NONE)) &&
               step(exam, rci_sorted_groups(c)) && step(exam, rci_find_near_names(c)) &&
               step(exam, rci_find_overall_ends(c, 2)) && compare_classes(exam);
  for (uint32_t key = RCI_BY_TOTAL; going && key <= RCI_BY_GROUP_CHANGE; key++)
    going =
        step(exam, rci_select(c, &(rc_selection){key, key % 2, RC_NONE, .ids = NO_TEXT}, &(rci_order){.track = 1})) &&
        step(exam, rci_select(c, &(rc_selection){key, false, RC_NONE, .ids = NO_TEXT}, &(rci_order){0}));
  const rci_style for_class_sheet = {.absent_word = TEXT("absent"),
                                     .for_reading = true,
                                     .one_group = exam->has_groups,
                                     .hidden_fields = 2,
                                     .hidden_subject_fields = 2};
  for (uint32_t format = RC_CARDS; going && format <= RC_SHEET_XML; format++)
    going =
        write_all(exam, format, (rci_style){.places = 4, .statuses = true, .absent_word = TEXT("<absent>")}) &&
        write_all(exam, format, (rci_style){.places = 4, .progress = true, .absent_word = NO_TEXT}) &&
        write_all(exam, format, for_class_sheet) &&
        write_all(exam, format,
                  (rci_style){
                      .places = 2, .hide_ids = true, .absent_word = NO_TEXT, .hidden_cutoffs = 1, .hidden_extras = 1});
  return going;
}

static bool rank_first(Exam *exam, const rc_rules *rules, const rci_scoring *scoring) {
  return step(exam, rci_rank_exam(exam->digest.cohort, 0, rules, scoring));
}

static bool rank_with_earlier(Exam *exam, const rc_rules *rules, const rci_scoring *scoring) {
  static const uint32_t LINKS[SUBJECTS] = {0, RC_NONE, RC_NONE, 1};
  const rci_exam_term terms[] = {{TEXT("\"Autumn\", a long label"), RC_MAX_WEIGHT_SUM}, {TEXT("Spring"), 1}};
  rci_scoring linked = *scoring;
  linked.links = &(rci_link){LINKS, SUBJECTS};
  linked.link_count = 1;
  linked.defers_groups = true;
  linked.terms = terms;
  linked.term_count = setting(exam, AVERAGE, 3) == 1 ? 2 : 0;
  return rank_whole(exam, rules, &linked);
}

static bool ask_about_questions(Exam *exam) {
  rc_cohort *c = exam->digest.cohort;
  const rci_paper_question questions[SUBJECTS] = {{.mean = 500000}, {.full_marks = 1, .elective = true}};
  rc_selection everyone = {RC_BY_OVERALL, false, RC_NONE, .ids = NO_TEXT};
  return step(exam, rci_analyse_questions(c, questions, SUBJECTS)) &&
         step(exam, rci_find_losses(c, TEXT("1"), questions, SUBJECTS)) &&
         step(exam, rci_select(c, &everyone, &(rci_order){.subtotal = 1, .result = RCI_RESULT_FAILED})) &&
         step(exam, rci_select(c, &everyone, &(rci_order){.lost_in = 1, .lost_full_marks = 700000}));
}

/* Takes the first sheet again, as an earlier exam. */
static bool link_earlier_exam(Exam *exam, rc_text text) {
  static uint8_t packed[1 << 22];
  rc_cohort *c = exam->digest.cohort;
  if (!rci_pack_table(c)) return false;
  rc_text own = {packed, rc_output(c).size};
  EXPECT(own.size <= sizeof packed);
  memcpy(packed, rc_output(c).at, own.size);
  exam->parts = MOST_PARTS - 1;
  if (!add_part(exam, first_sheet(text)) || !rci_add_part(c, own, true, NO_TEXT) || !rci_key_names(c, TEXT("zoë")) ||
      !step(exam, rci_link_exams(c)))
    return false;
  return step(exam, rci_pair_student(c, 0, 0, 0)) && score(exam, OWN_SUBJECTS, DENSE, rank_first) &&
         score(exam, SUBJECTS, 0, rank_with_earlier) && ask_about_questions(exam) && read_everything(exam);
}

static Exam start(const uint8_t *input, uint32_t chunk) { return (Exam){{rc_open(chunk), chunk, 0}, input, 0, false}; }

/* Compares the parts as a table and its copy, if they are two, and then adds them again. */
static bool compare_parts(Exam *exam, rc_text text) {
  static const uint32_t LINKS[OWN_SUBJECTS] = {1, RC_NONE};
  if (exam->parts != 2) return true;
  if (!step(exam, rci_compare_parts(exam->digest.cohort, &(rci_link){LINKS, OWN_SUBJECTS}))) return false;
  exam->parts = 0;
  return add_parts(exam, text);
}

static bool run_exam(Exam *exam, rc_text text) {
  if (!add_parts(exam, text) || !compare_parts(exam, text)) return false;
  rc_cohort *c = exam->digest.cohort;
  if (!step(exam, rci_respell_groups(c, NO_TEXT)) || !step(exam, rci_respell_groups(c, TEXT("é\n"))) ||
      !step(exam, rci_match(c)))
    return false;
  if (met_conflict(exam)) return true;
  if (!combine(exam)) return false;
  return met_conflict(exam) ||
         (edit(exam) && score(exam, SUBJECTS, 7, rank_whole) && score(exam, SUBJECTS, 0, rank_whole) &&
          read_everything(exam) && link_earlier_exam(exam, text));
}

Result exercise_exam(const uint8_t *input, size_t size, uint32_t chunk) {
  Exam exam = start(input, chunk);
  bool succeeded = exam.digest.cohort && run_exam(&exam, (rc_text){input + SETTINGS, (uint32_t)size - SETTINGS});
  return digest_finish(&exam.digest, succeeded);
}
