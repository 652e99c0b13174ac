/* Reading a workbook a part at a time. Whoever calls unpacks the parts and chooses which to read. */
#ifndef WORKBOOK_H
#define WORKBOOK_H

#include "formats/ods.h"
#include "formats/xls.h"
#include "formats/xlsx.h"

typedef struct {
  Book book;
  Buffer listing; /* a JSON array, of what the last part lists */
  Json json;
  Xlsx xlsx;
  Ods ods;
  Xls xls;
  uint32_t row, column; /* of the next plain cell */
} Workbook;

/* Starts a part, and empties the grid. `workbook` starts zeroed. */
bool workbook_expect(Workbook *workbook, const rci_part *part, Grid *grid, uint64_t seed);
ReadInput read_workbook_part;
void workbook_free(Workbook *workbook);

#endif
