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
  return buffer_room(&parser->tidied, RC_MAX_CELL_BYTES) &&
         words_start(&parser->words, seed, vocabulary->words, vocabulary->word_count);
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

Reading read_text(CellParser *parser, rc_text cell) {
  cell = tidy_cell(parser, cell);
  Reading reading = {RCI_CELL_BLANK, NO_MARK};
  if (!cell.size) return reading;
  reading.kind = read_mark(cell, parser->decimal, &reading.mark);
  bool is_absence = is_fault(reading) ? kinds_of_cell(&parser->words, cell) & KIND(RC_WORD_ABSENT)
                                      : is_absent_mark(parser, reading.mark);
  return is_absence ? (Reading){RCI_CELL_ABSENT, NO_MARK} : reading;
}

Reading read_unusual_cell(CellParser *parser, const Grid *grid, uint32_t column, Cell cell) {
  Spelling spelling;
  Reading reading = read_text(parser, text_of_cell(grid, column, cell, &spelling));
  /* A merged mark belongs to its first cell alone. */
  return cell & CELL_MERGED && reading.mark != NO_MARK ? (Reading){RCI_CELL_BLANK, NO_MARK} : reading;
}
