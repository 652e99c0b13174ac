#include "base/error.h"

#include "base/text.h"

void record_error(rc_error *error, const char *code, Place place, rc_text text) {
  text = text_start(text, sizeof error->text);
  *error = (rc_error){code, place.row, place.column, place.expected, place.found, text.size, {0}};
  if (text.size) memcpy(error->text, text.at, text.size);
}
