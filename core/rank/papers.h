/* The papers that count towards a student's overall. */
#ifndef PAPERS_H
#define PAPERS_H

#include "rank/results.h"

/* Sums over those papers, with whole weights. */
typedef struct {
  int64_t marks, full_marks; /* each times its weight */
  uint32_t weights;          /* 0 if the student has no overall */
  bool sat_any;
} Papers;

Papers papers_of(const Results *results, uint32_t row);

/* Says for each subject whether it counts. With no overall, none does. */
void find_counted(const Results *results, uint32_t row, bool *counted);

/* The sum of weight × mark in the weights as given, in ten-thousandths, rounded half away from zero. */
int64_t total_of(const Results *results, uint32_t row);

#endif
