/* INTERNAL. What the package's JavaScript needs beyond rankcard.h. Any of it may change in any release.
 *
 * The conventions are rankcard.h's. A sheet is loaded in more steps, so that its layout can be worked out from it:
 *
 *   rci_set_vocabulary -> rci_expect_text or _part -> rci_feed... -> rci_end_input -> detection -> rci_build -> rc_rank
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

enum rci_most {
  RCI_MOST_PARTS = 500,
  RCI_MOST_EXTRAS = 20,
  RCI_MOST_TRACKS = 100,
  RCI_MOST_BANDS = 50,
  RCI_MOST_GRADES = 30,
  RCI_MOST_CUTOFFS = 30,
  RCI_MOST_COMPONENTS = 200, /* of one subject */
  RCI_MOST_SUBTOTALS = 20,
  RCI_MOST_TERMS = 40,
  RCI_MOST_EDGES = 30, /* of the bands that one column is counted in */
  RCI_MOST_TOPS = 10,
  RCI_MOST_TOTAL_WEIGHT = 1000000, /* the sum of the weights as given, where the overall is the total */
  RCI_MOST_TERM_WEIGHT = 1000000,  /* so that no sum of terms can overflow */
};

/* ---- Cells ---- */

/* From RCI_CELL_TOO_LARGE on, a subject's cell is refused. */
enum rci_cell {
  RCI_CELL_BLANK,
  RCI_CELL_DASH, /* or another word for a blank */
  RCI_CELL_ABSENT,
  RCI_CELL_MARK,
  RCI_CELL_ROUNDED,   /* it had more than four places */
  RCI_CELL_TOO_LARGE, /* beyond RC_MAX_MARK */
  RCI_CELL_AMBIGUOUS, /* such as 1,234 where the decimal sign is only a guess */
  RCI_CELL_TEXT,
};

/* Further kinds of rc_word. A dash is also RC_WORD_ABSENT. */
enum rci_word { RCI_WORD_FULL_MARKS = RC_WORD_HEADER + 1, RCI_WORD_DASH, RCI_WORD_RATE };

/* A word that stands for a mark. */
typedef struct {
  uint64_t mark; /* signed, in ten-thousandths */
  rc_text text;
} rci_mark_word;

typedef struct {
  uint32_t decimal, decimal_stated; /* as in rc_sheet */
  const rc_word *words;
  uint32_t word_count;
  const rci_mark_word *mark_words; /* they overrule the others */
  uint32_t mark_word_count;
} rci_vocabulary;

/* Says how cells are read from now on. */
RCI(set_vocabulary)(rc_cohort *cohort, const rci_vocabulary *vocabulary);

/* Outputs JSON: how each text reads as a cell. */
RCI(read_cells)(rc_cohort *cohort, const rc_text *texts, uint32_t count);

/* Outputs JSON: the first lines of `sample` that are not blank, with their fields as judge input. */
RCI(split_fields)(rc_cohort *cohort, rc_text sample, uint32_t most_lines);

/* ---- Filling the grid ---- */

RCI(expect_text)(rc_cohort *cohort, uint32_t delimiter, uint32_t rows_hint);

enum rci_part_kind {
  RCI_PART_XLSX_LISTING, /* a .rels part, or the workbook's own */
  RCI_PART_XLSX_STYLES,
  RCI_PART_XLSX_STRINGS,
  RCI_PART_XLSX_SHEET,
  RCI_PART_ODS_LISTING, /* content.xml */
  RCI_PART_ODS_SHEET,   /* content.xml, from a sheet's offset on */
  RCI_PART_XLS_LISTING, /* the whole file */
  RCI_PART_XLS_SHEET,   /* empty chunks, for as long as more is wanted */
  RCI_PART_PLAIN_CELLS, /* texts, each ended by U+001F, or by U+001E if it ends a row, or U+001D a hidden one */
};

typedef struct {
  uint32_t kind;
  uint32_t decimal;    /* the sign that stored numbers are to be written with */
  uint32_t from_1904;  /* as an .xlsx's listing says */
  uint32_t offset;     /* of a sheet of an .xls, as its listing says */
  uint32_t max_rows;   /* or 0 for all */
  uint32_t keeps_book; /* the sheet is one of several that will be read */
  uint32_t size;       /* unpacked, or 0; it bounds the room that is made for what the part says it holds */
} rci_part;

/* Starts on one of the files inside a workbook, which the formats call its parts, with an empty grid. Styles and
 * strings are kept for later ones. After a sheet with `keeps_book` they also outlast rci_build or a refusal, so the
 * cohort can go on to another sheet until it is ranked. */
RCI(expect_part)(rc_cohort *cohort, const rci_part *part);

/* Merges a range of plain cells. Both ends are included, and count from 0. */
RCI(merge_cells)(rc_cohort *cohort, uint32_t top, uint32_t left, uint32_t bottom, uint32_t right);

/* Like rc_load. Outputs JSON: whether more is wanted. */
RCI(feed)(rc_cohort *cohort, rc_text chunk);

/* Outputs JSON: what a part lists. The rows so far can be looked at even if this fails, or a chunk did. */
RCI(end_input)(rc_cohort *cohort);

/* ---- Looking at the grid, and building a table from it ---- */

/* Outputs JSON: the cells of the rows with these numbers, less any that are blank, and the last row's number. */
RCI(show_rows)(rc_cohort *cohort, uint32_t first, uint32_t last);

/* Where spaces part the columns, joins the words of a name again in the rows that are longer than `width`. */
RCI(rejoin_names)(rc_cohort *cohort, uint32_t first_row, uint32_t column, uint32_t width);

RCI(transpose)(rc_cohort *cohort);
RCI(correct_cell)(rc_cohort *cohort, uint32_t row, uint32_t column, rc_text text);

typedef struct {
  uint32_t first, last;
} rci_rows;

/* One of the columns that the sheet's own total of a subject is made of. */
typedef struct {
  uint32_t subject; /* its index among the layout's */
  uint32_t column;
  rc_text name;
} rci_addend;

/* As in rc_sheet, columns count from 0 and rows from 1. */
typedef struct {
  uint32_t first_row, width, named_width;
  uint32_t drops_hash; /* a # that starts every ID is no part of it */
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
  const uint32_t *tracks; /* joined with "-" */
  uint32_t track_count;
  const uint32_t *extras;
  uint32_t extra_count;
  const uint32_t *raw_columns; /* none, or for each subject RC_NONE or the column that has its marks before scaling */
  uint32_t raw_column_count;
  const rci_addend *addends;
  uint32_t addend_count;
} rci_layout;

/* Outputs JSON: the rows that are no students under this layout. With a width of 0, only the surest rows are students.
 * The calls from here to rci_build are about the students of the last such call. */
RCI(classify_rows)(rc_cohort *cohort, const rci_layout *layout);

/* Each outputs JSON: how many cells of each kind a column has, and how they vary. */
RCI(profile_column)(rc_cohort *cohort, uint32_t column);
RCI(measure_variety)(rc_cohort *cohort, uint32_t column);

typedef struct {
  uint32_t target;
  const uint32_t *parts; /* the columns that it may be made from, from the left */
  uint32_t part_count;
  uint32_t stated; /* the target's header says that it is a total */
  uint32_t group;  /* a column, or RC_NONE */
} rci_question;

/* Each outputs JSON: how the target is made from the parts, and whether it only repeats the order of one. */
RCI(find_formula)(rc_cohort *cohort, const rci_question *question);
RCI(find_order)(rc_cohort *cohort, const rci_question *question);

/* Outputs JSON: the numbers of two equal rows that have a name, or none. */
RCI(find_twins)(rc_cohort *cohort, const rci_layout *layout);

RCI(fill_down)(rc_cohort *cohort, uint32_t column);

typedef struct {
  uint32_t column;
  const uint32_t *scope; /* columns, such as the ID: only rows that agree in them can spell one name */
  uint32_t scope_count;
  rc_text platform_keys; /* one to a line, or none until they have been asked for */
} rci_respelling;

/* Gives the cells that differ only in case, spaces, width or Unicode form their commonest spelling. Outputs JSON: what
 * was respelt; or the texts that only the platform can normalise, and then it must be called again with their keys. */
RCI(respell_column)(rc_cohort *cohort, const rci_respelling *respelling);

/* Makes one row of each student's rows, and a column for each subject. Outputs JSON: those columns. */
RCI(pivot)(rc_cohort *cohort, const rci_layout *layout, uint32_t subject_column);

/* Like rc_seal. After a repeated ID, the grid can still be looked at. */
RCI(build)(rc_cohort *cohort, const rci_layout *layout);

/* ---- Choices about a classified grid's rows and cells ---- */

enum rci_listed {
  RCI_LISTED_ALL,     /* the students' texts */
  RCI_LISTED_UNREAD,  /* those of them that are neither marks nor absences */
  RCI_LISTED_UNUSUAL, /* any row's that only the platform can normalise */
};

typedef struct {
  const uint32_t *columns; /* joined as a name's are, or as an ID's */
  uint32_t column_count;
  uint32_t is_id, which, most;
} rci_listing;

/* Outputs JSON: the first distinct texts, in the order of the rows. */
RCI(list_texts)(rc_cohort *cohort, const rci_listing *listing);

/* Texts to find in some columns, whatever their case, spaces, width or Unicode form. */
typedef struct {
  const uint32_t *columns;
  uint32_t column_count;
  const rc_text *keys; /* all different: what they are compared by, and any unusual spellings of them as listed */
  uint32_t key_count;
  uint32_t is_id;
} rci_lookup;

typedef struct {
  const rci_lookup *values;
  uint32_t excludes; /* a row passes if it has none of them, where otherwise it must have one */
} rci_filter;

/* Takes out the rows that fail any filter, unless no student passes. Outputs JSON: how many students failed and passed,
 * and which keys were met. */
RCI(filter_rows)(rc_cohort *cohort, const rci_filter *filters, uint32_t count);

/* Takes a new text for each key and column, key by key. Outputs JSON: how many students had each key. */
RCI(replace_texts)(rc_cohort *cohort, const rci_lookup *old, const rc_text *texts, uint32_t count);

/* Empties a column, or only its zeros, in the students' rows that have one of the keys; with no columns, in all. */
RCI(clear_marks)(rc_cohort *cohort, const rci_lookup *where, uint32_t column, bool only_zeros);

enum rci_attempt { RCI_ATTEMPT_COUNT_ONLY, RCI_ATTEMPT_BEST, RCI_ATTEMPT_FIRST, RCI_ATTEMPT_LAST };

typedef struct {
  uint32_t counted;
  const uint32_t *scope; /* columns, such as the subject's: only a student's rows that agree in them compete */
  uint32_t scope_count;
  uint32_t is_trial; /* each winner stays under its own number, and the losers compete again in the next call */
} rci_attempts;

/* Leaves each student one row, until the rows are classified again. Two names for one ID are refused as a repeated ID.
 * Outputs JSON: how many rows won and lost. */
RCI(choose_attempts)(rc_cohort *cohort, const rci_layout *layout, const rci_attempts *attempts);

/* Outputs JSON, for each subject that the rows name: its first mark in the lookup's one column; and the first rows that
 * have that mark, another mark, one of the words, and some other text. */
RCI(tally_subjects)(rc_cohort *cohort, uint32_t subject_column, const rci_lookup *words);

/* ---- Several tables: for each part rci_add_part and rci_key_names; then rci_match and rci_combine ---- */

/* Outputs the sealed table as bytes, which rci_add_part takes in this instance or another. */
RCI(pack_table)(rc_cohort *cohort);

/* Outputs JSON: those of the part's names that only the platform can normalise. With `has_ids` its IDs are the
 * students' own. A `group` that is not empty is given to all of them, and goes before each ID. */
RCI(add_part)(rc_cohort *cohort, rc_text packed, bool has_ids, rc_text group);

/* Takes what those names are compared by, one to a line. */
RCI(key_names)(rc_cohort *cohort, rc_text keys);

/* Like rci_respell_column, for the groups and tracks of all the parts. */
RCI(respell_groups)(rc_cohort *cohort, rc_text platform_keys);

/* Outputs JSON: whether any two parts share a student; or a conflict. */
RCI(match)(rc_cohort *cohort);

/* Outputs JSON: how many students are in more than one of these parts. */
RCI(count_shared)(rc_cohort *cohort, const uint32_t *parts, uint32_t count);

typedef struct {
  rc_text group;            /* for those of its students to whom no part gives one; it may be empty */
  const uint32_t *subjects; /* for each of its own, the index in the whole */
  uint32_t subject_count;
  const uint32_t *extras; /* the same */
  uint32_t extra_count;
} rci_placing;

/* Makes the parts into this cohort's sealed table. Outputs JSON: what was made; or a conflict. */
RCI(combine)(rc_cohort *cohort, const rci_placing *placings, uint32_t count);

/* ---- A sealed table's own cells ---- */

/* Outputs JSON: the cells of the student with this ID, or of the first few with this name. */
RCI(find_students)(rc_cohort *cohort, rc_text text, bool by_name);

enum rci_edited {
  RCI_EDITED_MARK,
  RCI_EDITED_ABSENCE,
  RCI_EDITED_BLANK,
  RCI_EDITED_NAME,
  RCI_EDITED_GROUP,
  RCI_EDITED_EXTRA,
};

typedef struct {
  uint64_t mark; /* signed, in ten-thousandths */
  uint32_t row;  /* the student's position in the table, from 0 */
  uint32_t kind;
  uint32_t index; /* of the subject or the extra. The table gains an extra that it lacks. */
  rc_text text;
} rci_edit;

/* Changes cells of a table that has not been ranked yet. Of two edits of one cell, the later counts. */
RCI(edit_cells)(rc_cohort *cohort, const rci_edit *edits, uint32_t count);

/* Outputs JSON: a digest of the IDs and marks, and the rows of the file that they came from. */
RCI(fingerprint)(rc_cohort *cohort);

/* ---- Scoring ---- */

enum rci_overall { RCI_OVERALL_MEAN, RCI_OVERALL_TOTAL, RCI_OVERALL_PERCENT };

/* Marks, shares and percentages here are in ten-thousandths. */
typedef struct {
  uint32_t highest, lowest;
} rci_interval;

typedef struct {
  uint64_t multiplier; /* below 2^62 */
  uint32_t column;     /* of the table */
  rc_text name;
} rci_component;

/* A subject. With components its mark is Σ multiplier × mark ÷ divisor, and without any it is that of `column`. */
typedef struct {
  uint64_t divisor; /* from 1, and below 2^62 */
  uint32_t column;
  uint32_t best; /* unless 0, only so many components count */
  const rci_component *components;
  uint32_t component_count;
  uint32_t elective, always_counts, scaled, must_pass;
  const rci_interval *intervals; /* none, or one for each band */
  uint32_t interval_count;
} rci_subject_scoring;

typedef struct {
  rc_text name;
  const uint32_t *subjects;
  uint32_t subject_count;
} rci_subtotal;

typedef struct {
  const uint32_t *subjects; /* for each of this cohort's, the other exam's own index, or RC_NONE */
  uint32_t subject_count;
} rci_link;

typedef struct {
  rc_text label;
  uint32_t weight; /* from 1 to RC_MAX_WEIGHT_SUM */
} rci_exam_term;

typedef struct {
  uint32_t share;
  uint32_t highest, lowest; /* in whole marks */
} rci_band;

typedef struct {
  rc_text name;
  uint32_t percent;
} rci_grade;

typedef struct {
  uint64_t mark;       /* signed */
  uint32_t top;        /* unless 0, the mark is that of the student in this place */
  uint32_t name;       /* an index into the cut-offs' names */
  uint32_t track;      /* an index into the tracks, or RC_NONE */
  uint32_t is_percent; /* the mark is a percentage of the overall's full marks */
} rci_cutoff;

/* All zeros changes nothing of rc_rules. */
typedef struct {
  uint32_t overall, count_best, finds_electives;
  const rci_subject_scoring *papers; /* the subjects; with none, they are the table's columns */
  uint32_t paper_count;
  const rci_band *bands;
  uint32_t band_count;
  const uint32_t *track_subjects; /* they overrule the table's tracks */
  uint32_t track_subject_count;
  const rci_grade *grades;
  uint32_t grade_count;
  const rci_cutoff *cutoffs;
  uint32_t cutoff_count;
  const rc_text *cutoff_names;
  uint32_t cutoff_name_count;
  const rc_text *extra_names; /* none, or one for each of the table's extras */
  uint32_t extra_name_count;
  const rci_subtotal *subtotals;
  uint32_t subtotal_count;
  uint32_t has_pass, pass_percent, pass_count;
  const rci_link *links; /* none, or one for each earlier exam, which must all be ranked */
  uint32_t link_count;
  const rci_exam_term *terms; /* none; or one for each of those and then this one, to rank their weighted mean */
  uint32_t term_count;
  uint32_t defers_groups; /* ranks within groups are found only when a call first needs them */
} rci_scoring;

/* Like rc_rank. */
RCI(rank)(rc_cohort *cohort, const rc_rules *rules, const rci_scoring *scoring);

/* ---- Earlier exams: add each as a part, then the ranked cohort; then rci_link_exams, rci_rank_exam, rci_rank ---- */

/* Makes a packed table this cohort's own, and seals it. */
RCI(take_table)(rc_cohort *cohort, rc_text packed);

/* Takes the place of any earlier call; with no parts there are no earlier exams. Outputs JSON: for each exam the
 * students who joined or left, the IDs with two names, and the namesakes whose pairing is unsure. */
RCI(link_exams)(rc_cohort *cohort);

/* Pairs two of those namesakes, by their positions in the tables, before that exam is ranked. With RC_NONE the
 * student has no partner. */
RCI(pair_student)(rc_cohort *cohort, uint32_t exam, uint32_t row, uint32_t earlier_row);

/* For an open cohort whose two parts are a table and a later copy. Outputs JSON: what differs. The parts are freed. */
RCI(compare_parts)(rc_cohort *cohort, const rci_link *link);

/* Outputs JSON, as rc_stats does. After this or rci_link_exams, the cohort must itself be ranked again. */
RCI(rank_exam)(rc_cohort *cohort, uint32_t exam, const rc_rules *rules, const rci_scoring *scoring);

/* ---- Reading results ---- */

/* Further sort keys. */
enum rci_sort { RCI_BY_TOTAL = RC_BY_GROUP + 1, RCI_BY_TRACK, RCI_BY_CHANGE, RCI_BY_GROUP_CHANGE, RCI_BY_MARGIN };

/* A column of the table, as one question of a paper. */
typedef struct {
  uint64_t mean;       /* signed; only rci_find_losses needs it */
  uint32_t full_marks; /* or 0, for its highest mark */
  uint32_t elective;
} rci_paper_question;

enum rci_result { RCI_RESULT_ANY, RCI_RESULT_PASSED, RCI_RESULT_FAILED };

/* What tells a student in a pasted list. A register numbers its rows in its own way, so beside a name, a sheet's serial
 * number only tells namesakes apart. */
enum rci_listed_by { RCI_LISTED_BY_ID_OR_NAME, RCI_LISTED_BY_NAME_OR_SERIAL, RCI_LISTED_BY_NAME };

typedef struct {
  uint32_t as_register; /* students are by group and name, except as the selection sorts them */
  uint32_t hide_ids;    /* a search looks only at names */
  uint32_t track;       /* its index + 1, or 0 for all */
  uint32_t subtotal;    /* its index + 1, to sort by that in place of the overall */
  uint32_t result;      /* an rci_result, where there is a pass rule */
  uint32_t lost_in;     /* a column of the table + 1, to take only those who lost marks in that question */
  uint32_t lost_full_marks, lost_is_elective;
  uint32_t change_in;    /* a subject's index + 1, to sort by its change in place of the overall's */
  uint32_t cutoff;       /* an index into the cut-offs' names, to sort by the margin to it */
  uint32_t only_counted; /* only the students of the last rci_choose_counted are taken */
  uint32_t listed_by;    /* an rci_listed_by, for a pasted list */
} rci_order;

/* Outputs JSON: each student's name. */
RCI(list_names)(rc_cohort *cohort);

/* Outputs JSON: the groups' names, in natural order. */
RCI(sorted_groups)(rc_cohort *cohort);

/* From now on names sort by these places, one for each student; with none, by their folded text again. */
RCI(order_names)(rc_cohort *cohort, const uint32_t *places, uint32_t count);

/* Like rc_select. */
RCI(select)(rc_cohort *cohort, const rc_selection *selection, const rci_order *order);

typedef struct {
  uint32_t places; /* of the overall on a card, at most 4 */
  uint32_t hide_ids;
  uint32_t first_row;     /* the number that a worksheet gives the first student's row, or 0 to leave them unnumbered */
  uint32_t statuses;      /* cards say of each subject whether it was sat, and whether it counts */
  uint32_t progress;      /* each student's marks and ranks in every exam are written instead */
  rc_text absent_word;    /* for an elective's cell, where a blank means not taken */
  uint32_t overall_first; /* a table has the overall before the subjects */
  uint32_t hidden_cutoffs; /* a bit for each cut-off name that is left out, from the lowest bit */
  uint32_t hidden_extras;  /* the same for the extras */
  uint32_t hide_ranks;     /* for rci_query, which has no range to say so */
  uint32_t hide_track;     /* the name of each student's track is left out */
  rc_text passed_word, failed_word;
  uint32_t overall_alone; /* a table has no subject's rank, and no best rank, strengths or weaknesses */
  uint32_t for_reading;   /* a table spells every absence, and a worksheet's margins and changes show their signs */
  uint32_t one_group;     /* from 1, or 0 for all: a table has only the subjects that somebody in this group takes */
  uint32_t hidden_fields; /* a bit for each field that a table leaves out, but for the subjects' and the subtotals' */
  uint32_t hidden_subject_fields; /* the same for theirs */
  uint32_t lowest_grade_passes;   /* the lowest grade is called a pass, so a table for reading calls less a fail */
  rc_text list_separator; /* between the subjects in a worksheet's cell, or empty for "; ". It needs no escaping. */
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
  RCI_FIELD_TRACK,
  RCI_FIELD_TOTAL,
  RCI_FIELD_RAW,
  RCI_FIELD_MARK,
  RCI_FIELD_GRADE,
  RCI_FIELD_RANK,
  RCI_FIELD_GROUP_RANK,
  RCI_FIELD_TRACK_RANK,
  RCI_FIELD_CUTOFF,
  RCI_FIELD_BEST_RANK,
  RCI_FIELD_BEST_SUBJECT,
  RCI_FIELD_STRENGTHS,
  RCI_FIELD_WEAKNESSES,
  RCI_FIELD_EXTRA,
  RCI_FIELD_COMPONENT,
  RCI_FIELD_RESULT,
  RCI_FIELD_FAILURES,
  RCI_FIELD_EXAM_MARK,
  RCI_FIELD_EXAM_RANK,
  RCI_FIELD_CHANGE,
  RCI_FIELD_GROUP_CHANGE,
};

/* Outputs JSON: the table's columns, in order. */
RCI(list_columns)(rc_cohort *cohort, bool hide_ranks, const rci_style *style);

/* Like rc_stats, of the students who are in both the group and the track. Either may be RC_NONE, for all. Each figure
 * is rounded once to so many places, at most 6. */
RCI(statistics)(rc_cohort *cohort, uint32_t group, uint32_t track, uint32_t places);

/* The same for some groups in all tracks, with their names and the subjects', as an array. The range is cut to those
 * there are. */
RCI(group_stats)(rc_cohort *cohort, uint32_t from, uint32_t count, uint32_t places, bool histograms);

/* Outputs JSON: how many students have each whole mark. The column is counted as in rci_meeting. The group and the
 * track may be RC_NONE, for all. */
RCI(distribution)(rc_cohort *cohort, uint32_t column, uint32_t group, uint32_t track);

/* ---- Classes, for a staff meeting. wasm/engine/class-outputs.d.ts describes the JSON. ---- */

typedef struct {
  uint64_t mark; /* signed */
} rci_edge;

/* A published line, which takes the place of the one that would be worked out. Of two, the later counts. */
typedef struct {
  uint64_t mark;   /* signed */
  uint32_t column; /* a subject or a subtotal, as rci_meeting counts them */
  uint32_t cutoff; /* an index into the scoring's cut-offs */
} rci_subject_line;

typedef struct {
  uint32_t column;       /* counting the subjects, then the overall, then the subtotals */
  uint32_t by;           /* the extra that takes the place of the class, or RC_NONE */
  uint32_t near;         /* how far from a cut-off a student is still borderline */
  uint32_t places;       /* at most 6 */
  const rci_edge *edges; /* of the column's bands, the highest first; with none, they are round numbers */
  uint32_t edge_count;
  const uint32_t *tops;
  uint32_t top_count;
  const rci_subject_line *lines;
  uint32_t line_count;
} rci_meeting;

/* Outputs JSON: a row for each track and class. With more than `most_classes`, only for each track. */
RCI(compare_classes)(rc_cohort *cohort, const rci_meeting *meeting, uint32_t most_classes);

/* What a count is of. From RCI_COUNTED_HELD on, it is of those with a mark for whom some cut-off holds. */
enum rci_counted {
  RCI_COUNTED_MARKED,
  RCI_COUNTED_ABSENT,
  RCI_COUNTED_GRADE,
  RCI_COUNTED_GRADE_OR_BETTER,
  RCI_COUNTED_ROSE,
  RCI_COUNTED_FELL,
  RCI_COUNTED_BAND,
  RCI_COUNTED_TOP,
  RCI_COUNTED_HELD,
  RCI_COUNTED_REACHED,
  RCI_COUNTED_JUST_OVER,
  RCI_COUNTED_JUST_UNDER,
  RCI_COUNTED_BORDERLINE, /* either of those two */
  RCI_COUNTED_OVER,       /* the subject's line */
  RCI_COUNTED_BOTH,       /* that and the cut-off */
};

typedef struct {
  uint32_t kind;
  uint32_t index; /* of its grade, band, top or cut-off's name */
  uint32_t track; /* or RC_NONE */
  uint32_t of_one_class;
  rc_text class_name;
} rci_count;

/* Remembers the students in one count of rci_compare_classes, for rci_select. */
RCI(choose_counted)(rc_cohort *cohort, const rci_meeting *meeting, const rci_count *which);

/* Outputs JSON: how the first of the selected students stand to the cut-off of this name, and to its subjects' lines.
 */
RCI(list_borderline)(rc_cohort *cohort, const rci_meeting *meeting, uint32_t name, uint32_t most);

/* ---- Questions. Each call takes one for each of a sealed table's columns, and outputs JSON. ---- */

RCI(analyse_questions)(rc_cohort *cohort, const rci_paper_question *questions, uint32_t count);

/* The few questions on which this student is furthest below the mean, or null for an unknown ID. */
RCI(find_losses)(rc_cohort *cohort, rc_text id, const rci_paper_question *questions, uint32_t count);

/* ---- The audit. Each call outputs JSON, which wasm/engine/audit-outputs.d.ts describes. ---- */

/* These two, and rci_compare_orders, look at a few hundred of a grid's students, before rci_build. */
RCI(measure_traits)(rc_cohort *cohort, const uint32_t *columns, uint32_t count);
RCI(count_repeats)(rc_cohort *cohort, const uint32_t *columns, uint32_t count);

/* Like the last, but of all the students who have an email address in the first column, and in any letter case. */
RCI(count_repeated_addresses)(rc_cohort *cohort, const uint32_t *columns, uint32_t count);

typedef struct {
  uint32_t column;
  uint32_t weight; /* in ten-thousandths */
} rci_term;

typedef struct {
  uint32_t target; /* a column */
  const rci_term *terms;
  uint32_t term_count;
  uint32_t by_mean;      /* the sum is divided by the weights of the terms that the student has a mark in */
  uint32_t holds_places; /* only the target's positive whole numbers count */
  uint32_t scope;        /* students are compared only with those who have the same in this column; or RC_NONE */
} rci_comparison;

RCI(compare_orders)(rc_cohort *cohort, const rci_comparison *comparison);

/* These look at all the students of a sealed table, and the last at its results. */
RCI(measure_spreads)(rc_cohort *cohort);
RCI(find_statistic_rows)(rc_cohort *cohort);
RCI(find_near_names)(rc_cohort *cohort);
RCI(find_overall_ends)(rc_cohort *cohort, uint32_t places);

/* ---- Judge input ---- */

/* Outputs JSON: for each of these queries that there is, its line and the figures that explain it. */
RCI(answers)(rc_cohort *cohort, uint32_t from, uint32_t count, uint32_t places);

/* The rank of students with equal marks: the right one; the number of distinct higher marks, plus 1; the number of
 * marks that are at least theirs; and that plus 1. */
enum rci_tied_rank { RCI_TIED_FIRST, RCI_TIED_DENSE, RCI_TIED_LAST, RCI_TIED_PAST_LAST };

/* A mistaken program. */
typedef struct {
  const rc_variation *variation;
  uint32_t tied_rank;
  uint32_t spaces; /* stray ones are allowed, as well as whatever the variation allows */
  uint32_t ranks_from_zero, omits_minus;
} rci_program;

/* Outputs JSON: for each program, whether it could have printed `attempt`. Split ties must fit all lines at once.
 * It is quicker if `suspect_query` is one whose line is wrong. */
RCI(reproduce)(rc_cohort *cohort, rc_text attempt, uint32_t suspect_query, const rci_program *programs, uint32_t count);

#endif
