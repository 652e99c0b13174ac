/* Telling a summary by its figures: it gives the count, sum, mean, highest or lowest of the students' marks. */
#ifndef SUMMARIES_H
#define SUMMARIES_H

#include "read/sheet.h"

/* Only so many of a sheet's last rows are looked at for summaries that have no known label. */
enum { CLOSING_ROWS = 24 };

ALWAYS_INLINE bool is_summary(uint32_t kind) {
  return (kind & ~(uint32_t)ROW_DOUBTED) == ROW_SUMMARY || (kind & ~(uint32_t)ROW_DOUBTED) == ROW_FOOTER;
}

ALWAYS_INLINE bool is_suspect(uint32_t kind) { return kind >= ROW_SUSPECT && kind <= ROW_WITHOUT_ID; }

/* Makes each suspect a footer or a doubted student. */
bool settle_suspects(Sheet *sheet, const rci_layout *layout);

/* Looks among the last `candidates` students for rows that sum up those above them. */
bool find_closing_rows(Sheet *sheet, const rci_layout *layout, uint32_t candidates);

/* Ends the doubt about a summary whose figures are right, and about labelled ones beside it. */
bool confirm_summaries(Sheet *sheet, const rci_layout *layout);

#endif
