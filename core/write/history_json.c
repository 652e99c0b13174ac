#include "write/history_json.h"

#include "base/put.h"
#include "rank/history.h"

typedef enum { MARKS, RANKS, SIZES, SHARES } Figure;

static uint8_t *put_figure(const Writer *writer, uint8_t *to, Sitting sitting, Figure figure) {
  if (figure == SIZES) return sitting.column ? put_count(to, sitting_size(sitting)) : PUT(to, "null");
  if (sitting.row == RC_NONE || (figure != MARKS && sitting_rank(sitting) == NO_RANK)) return PUT(to, "null");
  if (figure == RANKS) return put_count(to, sitting_rank(sitting));
  if (figure == SHARES) return put_decimal(to, sitting_share(sitting), 2);
  bool is_overall = sitting.column == overall_column(sitting.results);
  return put_mark(to, rounded_mark(sitting.column, sitting.row, is_overall ? writer->style->places : 4));
}

static uint8_t *put_figures(const Writer *writer, uint8_t *to, const Column *column, uint32_t row, Figure figure) {
  for (uint32_t exam = 0; exam < exam_count(writer->results); exam++)
    to = put_figure(writer, put_byte(to, exam ? ',' : '['), sitting_of(writer->results, exam, column, row), figure);
  return put_byte(to, ']');
}

static uint8_t *put_change(uint8_t *to, int32_t change) {
  return change == NO_CHANGE ? PUT(to, "null") : put_decimal(to, change, 0);
}

uint8_t *put_history(const Writer *writer, uint8_t *to, const Column *column, uint32_t row) {
  to = put_figures(writer, PUT(to, "\"marks\":"), column, row, MARKS);
  if (writer->range->hide_ranks) return to;
  to = put_figures(writer, PUT(to, ",\"ranks\":"), column, row, RANKS);
  to = put_figures(writer, PUT(to, ",\"of\":"), column, row, SIZES);
  if (!writer->style->progress) to = put_figures(writer, PUT(to, ",\"shares\":"), column, row, SHARES);
  to = put_change(PUT(to, ",\"change\":"), change_of(writer->results, column, row, false));
  return put_change(PUT(to, ",\"groupChange\":"), change_of(writer->results, column, row, true));
}
