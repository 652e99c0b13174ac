/* The lines that a mistaken program would print. */
#ifndef MIMIC_H
#define MIMIC_H

#include "judge/lines.h"

/* The students' IDs without leading zeros. */
typedef struct {
  Pool ids;
  Index index;
} Numbers;

typedef struct {
  const Results *results;
  const Queries *queries;
  const rci_program *program;
  Numbers numbers[2]; /* where the first of equal IDs wins, and the last; made when first wanted */
} Mimic;

/* Makes this the program that the calls below are about. */
bool mimic_program(Mimic *mimic, const rci_program *program);
void mimic_free(Mimic *mimic);

/* The student that it finds for a query, as in Queries. */
uint32_t varied_answer(const Mimic *mimic, uint32_t query);

/* `room` has 2 * LINE_BYTES. */
rc_text varied_line(const Mimic *mimic, uint32_t answer, uint8_t *room);

/* The choice that comes at this place in its order of priority. */
uint32_t choice_at(const Mimic *mimic, uint32_t place);

#endif
