/* A compound file, the container of an .xls and of a protected .xlsx: a small file system of sectors in chains. */
#ifndef COMPOUND_H
#define COMPOUND_H

#include "base/buffer.h"

/* Copies out the workbook's own stream, never an embedded workbook's. Any other document is refused by name. */
bool extract_workbook_stream(rc_text file, Buffer *stream, rc_error *error);

#endif
