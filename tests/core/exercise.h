/* Drives the whole of rankcard.h with one input, for the fuzzers and the native tests. */
#ifndef EXERCISE_H
#define EXERCISE_H

#include "rankcard.h"

#include <stddef.h>

/* An input starts with this many digits that choose its layout and rules; exercise.c says how. */
enum { SETTINGS = 8 };

typedef struct {
  const char *code; /* of the first error, or "" */
  uint64_t digest;  /* of every output, or of the error */
} Result;

/* `chunk` is how many bytes to load at a time. */
Result exercise_judge(const uint8_t *input, size_t size, uint32_t chunk);
Result exercise_sheet(const uint8_t *input, size_t size, uint32_t chunk);

/* These take no settings. An .xlsx is its workbook, styles, strings and sheet, parted by form feeds; an .ods is its
 * content.xml; and an .xls is the file. */
Result exercise_xlsx(const uint8_t *input, size_t size, uint32_t chunk);
Result exercise_ods(const uint8_t *input, size_t size, uint32_t chunk);
Result exercise_xls(const uint8_t *input, size_t size, uint32_t chunk);

/* A digit that chooses the steps, and then CSV; detection.c says how. */
Result exercise_detection(const uint8_t *input, size_t size, uint32_t chunk);

/* The settings, and then up to three CSV files parted by form feeds; exam.c says how. */
Result exercise_exam(const uint8_t *input, size_t size, uint32_t chunk);

typedef struct {
  rc_cohort *cohort;
  uint32_t chunk;
  uint64_t digest;
} Digest;

/* Folds a call's output into the digest, if it succeeded. */
bool digest_step(Digest *run, bool succeeded);
/* Closes the cohort. */
Result digest_finish(Digest *run, bool succeeded);

/* Prints the cards of a sheet that loads, as a JSON array. */
void print_cards(const uint8_t *input, size_t size);

/* Stops the program if the condition is false, whatever NDEBUG says. */
#define EXPECT(condition) ((condition) ? (void)0 : expectation_failed(#condition, __FILE__, __LINE__))
_Noreturn void expectation_failed(const char *condition, const char *file, int line);

#endif
