#include "read/cells.h"

bool parser_start(CellParser *parser, const rci_vocabulary *vocabulary, uint64_t seed) {
  parser->decimal = (Decimal){(uint8_t)vocabulary->decimal, vocabulary->decimal_stated};
  Cell other_sign = vocabulary->decimal == ',' ? 0 : CELL_COMMA;
  parser->doubtful_form = (CELL_NUMBER | other_sign) >> CELL_PLACES_SHIFT | 3;
  for (uint32_t i = 0; i < vocabulary->word_count; i++) {
    int32_t mark;
    const rc_word *word = &vocabulary->words[i];
    bool is_number =
        word->kind == RC_WORD_ABSENT && read_mark(trim(word->text), parser->decimal, &mark) == RCI_CELL_MARK;
    if (is_number && !buffer_add_number(&parser->absent_marks, (uint32_t)mark)) return false;
  }
  return buffer_room(&parser->tidied, RC_MAX_CELL_BYTES) && words_start(&parser->words, seed, vocabulary);
}

void parser_free(CellParser *parser) {
  words_free(&parser->words);
  buffer_free(&parser->absent_marks);
  buffer_free(&parser->tidied);
  *parser = (CellParser){0};
}

rc_text unwrap_cell(rc_text cell) {
  cell = trim(cell);
  if (cell.size < 3 || cell.at[0] != '=' || cell.at[1] != '"' || text_end(cell)[-1] != '"') return cell;
  return trim((rc_text){cell.at + 2, cell.size - 3});
}

rc_text tidy_cell(CellParser *parser, rc_text cell) {
  uint8_t *to = parser->tidied.bytes;
  return text_between(to, fold(to, text_start(unwrap_cell(cell), RC_MAX_CELL_BYTES), FOLD_WIDTH));
}

static bool is_absent_mark(const CellParser *parser, int32_t mark) {
  for (uint32_t i = 0; i < number_count(&parser->absent_marks); i++)
    if ((int32_t)numbers_in(&parser->absent_marks)[i] == mark) return true;
  return false;
}

/* Reads a mark as people type one: '80, 85分 or 45/50. */
static Reading read_typed_mark(Decimal decimal, rc_text cell) {
  static const Reading NO_READING = {RCI_CELL_TEXT, NO_MARK, 0};
  if (cell.at[0] == '\'') cell = text_between(cell.at + 1, text_end(cell));
  if (cell.size > 3 && HAS(text_end(cell) - 3, "分")) cell.size -= 3;
  uint32_t slash = 0;
  while (slash < cell.size && cell.at[slash] != '/') slash++;
  Reading reading = NO_READING;
  reading.kind = read_mark(trim((rc_text){cell.at, slash}), decimal, &reading.mark);
  if (slash == cell.size) return reading;
  rc_text below = trim(text_between(cell.at + slash + 1, text_end(cell)));
  /* 2025/26 is a year, and 3/04 a date. */
  bool is_fraction = !is_fault(reading) && read_mark(below, decimal, &reading.out_of) == RCI_CELL_MARK &&
                     below.at[0] != '0' && reading.out_of > 0 && reading.mark / 2 <= reading.out_of;
  return is_fraction ? reading : NO_READING;
}

/* An absence may have a remark after it, as in "Needs Grading(88.00)". */
static bool is_remarked_absence(Words *words, rc_text cell) {
  uint32_t end = 1;
  while (end < cell.size && !text_has(TEXT("([,;:"), cell.at[end])) end++;
  rc_text word = trim((rc_text){cell.at, smaller(end, cell.size)});
  if (end >= cell.size || !word.size) return false;
  /* Chinese platforms also put the word after a mark that they leave out of the ranks: "36,剔除". */
  if (is_digit(text_end(word)[-1]) && cell.at[end] == ',' && end + 1 < cell.size && is_han_lead(cell.at[end + 1]))
    word = text_between(cell.at + end + 1, text_end(cell));
  return word.size > 1 && !is_digit(text_end(word)[-1]) && kinds_of_cell(words, word) & KIND(RC_WORD_ABSENT);
}

Reading read_text(CellParser *parser, rc_text cell) {
  if (starts_no_word(&parser->words, cell)) return (Reading){RCI_CELL_TEXT, NO_MARK, 0};
  cell = tidy_cell(parser, cell);
  if (!cell.size) return (Reading){RCI_CELL_BLANK, NO_MARK, 0};
  Reading reading = read_typed_mark(parser->decimal, cell);
  if (!is_fault(reading)) return is_absent_mark(parser, reading.mark) ? (Reading){RCI_CELL_DASH, NO_MARK, 0} : reading;
  int32_t mark;
  if (find_mark_word(&parser->words, cell, &mark)) return (Reading){RCI_CELL_MARK, mark, 0};
  uint32_t kinds = kinds_of_cell(&parser->words, cell);
  if (kinds & KIND(RCI_WORD_DASH)) return (Reading){RCI_CELL_DASH, NO_MARK, 0};
  bool is_absence = kinds & KIND(RC_WORD_ABSENT) || is_remarked_absence(&parser->words, cell);
  return is_absence ? (Reading){RCI_CELL_ABSENT, NO_MARK, 0} : reading;
}

/* A mark that a spreadsheet has worked out often has four places, which is one too many to pack. Returns NO_MARK for
 * any other text. */
ALWAYS_INLINE int32_t mark_of_four_places(rc_text text) {
  if (!text.size || !is_digit(text_end(text)[-1])) return NO_MARK;
  Cell first_three = pack_number((rc_text){text.at, text.size - 1});
  bool has_point_and_three_places = (first_three & ~(Cell)CELL_VALUE) == (CELL_NUMBER | 3U << CELL_PLACES_SHIFT);
  return has_point_and_three_places ? (int32_t)(first_three & CELL_VALUE) + text_end(text)[-1] - '0' : NO_MARK;
}

Reading read_unusual_cell(CellParser *parser, const Grid *grid, uint32_t column, Cell cell) {
  NumberText spelling;
  rc_text text = text_of_cell(grid, column, cell, &spelling);
  int32_t mark = parser->decimal.sign == '.' && !parser->absent_marks.size ? mark_of_four_places(text) : NO_MARK;
  Reading reading = mark == NO_MARK ? read_text(parser, text) : (Reading){RCI_CELL_MARK, mark, 0};
  /* A merged mark belongs to its first cell alone. */
  return cell & CELL_MERGED && reading.mark != NO_MARK ? (Reading){RCI_CELL_BLANK, NO_MARK, 0} : reading;
}
