/* INTERNAL. What the package's JavaScript needs beyond rankcard.h. Any of it may change in any release.
 *
 * The conventions are rankcard.h's. A sheet is loaded in more steps, so that its layout can be worked out from it:
 *
 *   rci_set_vocabulary -> rci_expect_text -> rc_load... -> rci_end_input -> looking -> rci_build -> rc_rank
 *
 * wasm/engine/bindings.js is generated from both headers. A list is a pointer followed by its `count`.
 * wasm/engine/outputs.d.ts has the fields of each JSON result. */
#ifndef INTERNAL_H
#define INTERNAL_H

#include "rankcard.h"

#ifdef __wasm__
#define RCI(name) __attribute__((export_name("internal_" #name))) bool rci_##name
#else
#define RCI(name) bool rci_##name
#endif

/* ---- Cells ---- */

/* From RCI_CELL_TOO_LARGE on, a subject's cell is refused. */
enum rci_cell {
  RCI_CELL_BLANK,
  RCI_CELL_ABSENT,
  RCI_CELL_MARK,
  RCI_CELL_ROUNDED,   /* it had more than four places */
  RCI_CELL_TOO_LARGE, /* beyond RC_MAX_MARK */
  RCI_CELL_AMBIGUOUS, /* such as 1,234 where the decimal sign is only a guess */
  RCI_CELL_TEXT,
};

/* Further kinds of rc_word. */
enum rci_word { RCI_WORD_FULL_MARKS = RC_WORD_HEADER + 1 };

typedef struct {
  uint32_t decimal, decimal_stated; /* as in rc_sheet */
  const rc_word *words;
  uint32_t word_count;
} rci_vocabulary;

/* Says how cells are read from now on. */
RCI(set_vocabulary)(rc_cohort *cohort, const rci_vocabulary *vocabulary);

/* Outputs JSON: how each text reads as a cell. */
RCI(read_cells)(rc_cohort *cohort, const rc_text *texts, uint32_t count);

/* Outputs JSON: the first lines of `sample` that are not blank, with their fields as judge input. */
RCI(split_fields)(rc_cohort *cohort, rc_text sample, uint32_t most_lines);

/* ---- Filling the grid ---- */

RCI(expect_text)(rc_cohort *cohort, uint32_t delimiter, uint32_t rows_hint);

/* Like rc_load. Outputs JSON: whether more is wanted. */
RCI(feed)(rc_cohort *cohort, rc_text chunk);

/* The rows so far can be looked at even if this fails, or a chunk did. */
RCI(end_input)(rc_cohort *cohort);

/* ---- Looking at the grid, and building a table from it ---- */

/* Outputs JSON: the cells of the rows with these numbers, less any that are blank, and the last row's number. */
RCI(show_rows)(rc_cohort *cohort, uint32_t first, uint32_t last);

/* Where spaces part the columns, joins the words of a name again in the rows that are longer than `width`. */
RCI(rejoin_names)(rc_cohort *cohort, uint32_t first_row, uint32_t column, uint32_t width);

typedef struct {
  uint32_t first, last;
} rci_rows;

/* As in rc_sheet, columns count from 0 and rows from 1. */
typedef struct {
  uint32_t first_row, width, named_width;
  uint32_t last_row; /* or 0 for the sheet's last */
  const uint32_t *ids;
  uint32_t id_count;
  const uint32_t *names;
  uint32_t name_count;
  const uint32_t *groups; /* joined with "-" */
  uint32_t group_count;
  const rc_subject *subjects;
  uint32_t subject_count;
  const rci_rows *kept; /* rows that are students, whatever they look like */
  uint32_t kept_count;
  const rci_rows *skipped; /* and rows that are not */
  uint32_t skipped_count;
} rci_layout;

/* Outputs JSON: the rows that are no students under this layout. */
RCI(judge_rows)(rc_cohort *cohort, const rci_layout *layout);

/* Like rc_seal. The students are those of the last rci_judge_rows. */
RCI(build)(rc_cohort *cohort, const rci_layout *layout);

/* ---- Reading results ---- */

typedef struct {
  uint32_t as_register; /* students are by group and name, except as the selection sorts them */
  uint32_t hide_ids;    /* a search looks only at names */
} rci_order;

/* Like rc_select. */
RCI(select)(rc_cohort *cohort, const rc_selection *selection, const rci_order *order);

typedef struct {
  uint32_t places; /* of the overall on a card, at most 4 */
  uint32_t hide_ids;
} rci_style;

/* Like rc_write, with the number of items in *written. */
RCI(write)(rc_cohort *cohort, const rc_range *range, const rci_style *style, uint32_t *written);

/* Like rc_query. */
RCI(query)(rc_cohort *cohort, rc_text id, bool show_ties, const rci_style *style);

/* What a column of the table holds. */
enum rci_field {
  RCI_FIELD_ID,
  RCI_FIELD_NAME,
  RCI_FIELD_GROUP,
  RCI_FIELD_TOTAL,
  RCI_FIELD_MARK,
  RCI_FIELD_RANK,
  RCI_FIELD_GROUP_RANK,
  RCI_FIELD_BEST_RANK,
  RCI_FIELD_BEST_SUBJECT,
  RCI_FIELD_STRENGTHS,
  RCI_FIELD_WEAKNESSES,
};

/* Outputs JSON: the table's columns, in order. */
RCI(list_columns)(rc_cohort *cohort, bool hide_ranks, bool hide_ids);

/* Like rc_stats, with each figure rounded once to so many places, at most 6. */
RCI(stats)(rc_cohort *cohort, uint32_t group, uint32_t places);

#endif
