/* Uses every function of the header beside it, and prints what each gives. */
#include "rankcard.h"

#include <stdio.h>
#include <stdlib.h>

#define TEXT(literal) ((rc_text){(const uint8_t *)(literal), sizeof(literal) - 1})

static void show(const rc_cohort *c, bool succeeded) {
  const rc_error *error = rc_last_error(c);
  if (succeeded) printf("%.*s\n", (int)rc_output(c).size, (const char *)rc_output(c).at);
  else
    printf("%s %u %u %.*s\n", error->code, error->row, error->column, (int)error->text_size, (const char *)error->text);
}

static rc_cohort *open_sheet(void) {
  const uint32_t id = 0;
  const uint32_t name = 1;
  const rc_subject subjects[] = {{3, false}, {4, false}, {5, true}};
  const rc_word words[] = {{RC_WORD_ABSENT, 0, TEXT("ill")}, {RC_WORD_SUMMARY, 0, TEXT("average")}};
  rc_cohort *c = rc_open(1);
  if (!rc_expect_sheet(c, &(rc_sheet){',', '.', false, 2, 6, 6, 0, 2, &id, 1, &name, 1, subjects, 3, words, 2}))
    abort();
  return c;
}

static void use_sheet(void) {
  rc_cohort *c = open_sheet();
  const rc_subject_rules subjects[] = {{TEXT("Maths"), 2, 0}, {TEXT("Art"), 1, 0}};
  uint32_t written;
  show(c, rc_load(c, TEXT("ID,Name,Class,Maths,Art,Notes\n01,Ann,A,90,60.5,\n02,Bo,B,70,ill,\n03,Cy,A,")) &&
              rc_load(c, TEXT("80,85,\nAverage,,,80,72.75,\n")) && rc_seal(c));
  show(c, rc_rank(c, &(rc_rules){.weight_unit = 1, .absent = RC_ABSENT_SKIP, .subjects = subjects}));
  show(c, rc_query(c, TEXT("02"), true));
  show(c, rc_select(c, &(rc_selection){.sort_by = RC_BY_OVERALL, .group = RC_NONE}));
  show(c, rc_write(c, &(rc_range){RC_CSV, 0, 9, 999, true, false, false, TEXT("Overall")}, &written));
  show(c, rc_write(c, &(rc_range){RC_SHEET_XML, 0, 1, 999, false, true, false, TEXT("Overall")}, &written));
  show(c, rc_write(c, &(rc_range){.format = RC_GROUPS, .count = 9, .max_bytes = 999}, &written));
  show(c, rc_write_text_row(c, RC_CSV, (rc_text[]){TEXT("=1"), TEXT("a,b")}, 2));
  show(c, rc_stats(c, 0));
  rc_close(c);

  c = open_sheet();
  show(c, rc_load(c, TEXT("\n01,Ann,A,90,6o,\n")) && rc_seal(c));
  rc_close(c);
}

static void use_judge(void) {
  rc_cohort *c = rc_open(1);
  const rc_subject_rules subjects[] = {{TEXT("C"), 1, 0}, {TEXT("M"), 1, 0}, {TEXT("E"), 1, 0}};
  uint32_t written;
  show(c, rc_generate(c, &(rc_recipe){RC_BEST_RANK, 7, 2, 1}, 0, 9));
  show(c, rc_split(c, TEXT("a;\"b;c\"\n1;2"), ';', true, 9));
  show(c, rc_expect_judge(c, &(rc_judge){.problem = RC_BEST_RANK, .first_line = 1}) &&
              rc_load(c, TEXT("2 3\na 9 1 1\nb 5 5 5\na\nb\nc\n")) && rc_seal(c));
  show(c, rc_rank(c, &(rc_rules){.weight_unit = 1, .subjects = subjects}) &&
              rc_write(c, &(rc_range){.format = RC_LINES, .count = 9, .max_bytes = 999}, &written));
  show(c, rc_compare(c, TEXT("1 C\n2 A\n"), &(rc_variation){0}, 5));
  rc_close(c);
}

int main(void) {
  use_sheet();
  use_judge();
  printf("%u\n", rc_ascii_prefix(TEXT("Zoë")));
  return 0;
}
