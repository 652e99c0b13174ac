#include "rank/listed.h"

#include "rank/listed_names.h"
#include "rank/typed.h"

/* In bytes. A longer line is a list of IDs, and looking through it for each one's name would be slow. */
enum { LONGEST_ROW = 4096 };
/* A register's serial numbers, classes and marks have fewer digits, so an ID this long is none of those. */
enum { LONG_ID_DIGITS = 4 };

static bool take_by_id(List *list, rc_text id) {
  uint32_t row = find_student(list->table, id);
  if (row != RC_NONE) take_student(list, row);
  return row != RC_NONE;
}

/* Whether each cell or word of the text is an ID, or has a digit as a mistyped one would. A name has neither. */
static bool has_only_ids(const List *list, rc_text text, rc_text (*take)(rc_text *)) {
  for (rc_text piece = take(&text); piece.size; piece = take(&text))
    if (!has_digit(piece) && find_student(list->table, piece) == RC_NONE) return false;
  return true;
}

/* ---- A register's rows, in which a serial number, a class or a mark may be somebody's ID too ---- */

static void add_owner(List *list, rc_text id) {
  uint32_t row = find_student(list->table, id);
  if (row == RC_NONE) return;
  for (uint32_t i = 0; i < number_count(&list->owners); i++)
    if (numbers_in(&list->owners)[i] == row) return;
  list->failed |= !buffer_add_number(&list->owners, row);
}

static void find_owners(List *list, rc_text entry) {
  list->owners.size = 0;
  if (entry.size > LONGEST_ROW) return;
  for (rc_text cell = take_cell(&entry); cell.size; cell = take_cell(&entry)) {
    add_owner(list, cell);
    while (cell.size) add_owner(list, take_word(&cell));
  }
}

/* Whether a cell, other than that of the student's ID, is their class. */
static bool has_class_of(const List *list, rc_text entry, uint32_t row) {
  bool is_id_passed = false;
  for (rc_text cell = take_cell(&entry); cell.size; cell = take_cell(&entry)) {
    if (!is_id_passed && find_student(list->table, cell) == row) {
      is_id_passed = true;
      continue;
    }
    if (is_class_of(list, cell, row)) return true;
  }
  return false;
}

/* How a student stands against others whose IDs and names are in the same entry, from the best to the worst. */
typedef enum { CLAIM_CLEAR, CLAIM_TIED, CLAIM_BEATEN } Claim;

/* "Ann Lee" beats "Lee", and a namesake whose class is there beats one whose class is not. */
static Claim claim_against(List *list, rc_text entry, uint32_t row, uint32_t rival) {
  rc_text name = folded_name(list, row);
  list->failed |= !fold_into(&list->rival_name, name_of(list->table, rival));
  if (list->failed || !has_words(buffer_text(&list->rival_name), name)) return CLAIM_CLEAR;
  if (!has_words(name, buffer_text(&list->rival_name))) return CLAIM_BEATEN;
  bool has_class = has_class_of(list, entry, row);
  if (has_class == has_class_of(list, entry, rival)) return CLAIM_TIED;
  return has_class ? CLAIM_CLEAR : CLAIM_BEATEN;
}

static Claim claim_of(List *list, rc_text entry, uint32_t row) {
  Claim worst = CLAIM_CLEAR;
  for (uint32_t i = 0; i < number_count(&list->owners); i++) {
    uint32_t rival = numbers_in(&list->owners)[i];
    Claim claim = rival == row ? CLAIM_CLEAR : claim_against(list, entry, row, rival);
    if (claim > worst) worst = claim;
  }
  return worst;
}

static void keep_named_owners(List *list, rc_text entry) {
  rc_text words = folded_words(list, entry);
  uint32_t count = number_count(&list->owners);
  list->owners.size = 0;
  for (uint32_t i = 0; i < count; i++) {
    uint32_t row = numbers_in(&list->owners)[i];
    if (has_words(words, folded_name(list, row))) list->failed |= !buffer_add_number(&list->owners, row);
  }
}

/* Takes those whose ID and whole name are both there, or reports the entry if it is ambiguous. Returns false if it has
 * nobody's. */
static bool take_by_id_and_name(List *list, rc_text entry, bool is_one_student) {
  if (!list->table->has_names) return false;
  find_owners(list, entry);
  keep_named_owners(list, entry);
  uint32_t count = number_count(&list->owners);
  uint32_t claims[CLAIM_BEATEN + 1] = {0};
  for (uint32_t i = 0; i < count; i++) claims[claim_of(list, entry, numbers_in(&list->owners)[i])]++;
  if (claims[CLAIM_TIED] || (is_one_student && claims[CLAIM_CLEAR] > 1)) {
    take_unknown(list, entry);
    return true;
  }
  for (uint32_t i = 0; i < count; i++) {
    uint32_t row = numbers_in(&list->owners)[i];
    if (claim_of(list, entry, row) == CLAIM_CLEAR) take_student(list, row);
  }
  return claims[CLAIM_CLEAR] > 0;
}

/* Counts no further than LONG_ID_DIGITS. */
static uint32_t digits_in(rc_text text) {
  uint32_t count = 0;
  for (uint32_t i = 0; i < text.size; i++) count += text.at[i] >= '0' && text.at[i] <= '9';
  return smaller(count, LONG_ID_DIGITS);
}

static uint32_t id_digits(const List *list, uint32_t row) { return digits_in(pool_at(&list->table->ids, row)); }

static uint32_t most_digits_in_a_word(rc_text entry) {
  uint32_t most = 0;
  for (rc_text word = take_word(&entry); word.size; word = take_word(&entry))
    if (digits_in(word) > most) most = digits_in(word);
  return most;
}

/* Whose row this is, though their whole name is not in it, or RC_NONE if that is not clear. The ID must be the longest
 * number. Beside a name, a short one also needs part of its owner's. The class settles a tie. */
static uint32_t likeliest_owner(List *list, rc_text entry) {
  bool has_name = list->table->has_names && !has_only_ids(list, entry, take_word);
  find_owners(list, entry);
  if (!number_count(&list->owners) || (has_name && has_a_name(list, entry))) return RC_NONE;
  uint32_t digits = most_digits_in_a_word(entry);
  rc_text words = folded_words(list, entry);
  uint32_t likeliest = RC_NONE;
  uint32_t best_score = 0;
  for (uint32_t i = 0; i < number_count(&list->owners); i++) {
    uint32_t row = numbers_in(&list->owners)[i];
    if (id_digits(list, row) < digits) continue;
    if (has_name && digits < LONG_ID_DIGITS && !has_part_of_name(words, folded_name(list, row))) continue;
    uint32_t score = 1U + has_class_of(list, entry, row);
    if (score < best_score) continue;
    likeliest = score == best_score ? RC_NONE : row;
    best_score = score;
  }
  return likeliest;
}

static bool take_likeliest(List *list, rc_text entry) {
  uint32_t row = likeliest_owner(list, entry);
  if (row != RC_NONE) take_student(list, row);
  return row != RC_NONE;
}

/* A line of numbers is a list of IDs, unless it has just one long ID and that student's class. */
static bool take_by_id_and_class(List *list, rc_text line) {
  uint32_t long_cells = 0;
  rc_text rest = line;
  for (rc_text cell = take_cell(&rest); cell.size; cell = take_cell(&rest))
    long_cells += digits_in(cell) == LONG_ID_DIGITS;
  uint32_t row = long_cells == 1 ? likeliest_owner(list, line) : RC_NONE;
  if (row == RC_NONE || !has_class_of(list, line, row)) return false;
  take_student(list, row);
  return true;
}

/* With no names to check a row against, it must have just one ID. */
static bool take_only_id(List *list, rc_text entry) {
  uint32_t count = 0;
  rc_text id = NO_TEXT;
  for (rc_text word = take_word(&entry); word.size; word = take_word(&entry)) {
    if (find_student(list->table, word) == RC_NONE) continue;
    id = word;
    count++;
  }
  return count == 1 && take_by_id(list, id);
}

static bool is_each_cell_an_id(const List *list, rc_text line) {
  for (rc_text cell = take_cell(&line); cell.size; cell = take_cell(&line))
    if (find_student(list->table, cell) == RC_NONE) return false;
  return true;
}

/* Whether a line has no name, and the IDs of several students. Only a class can show that it means just one of them. */
static bool may_be_several_students(List *list, rc_text line) {
  if (!has_only_ids(list, line, take_word) && !is_each_cell_an_id(list, line)) return false;
  find_owners(list, line);
  if (number_count(&list->owners) < 2) return false;
  uint32_t row = likeliest_owner(list, line);
  return row == RC_NONE || !has_class_of(list, line, row);
}

/* Takes a row that lacks its student's whole name. */
static bool take_loosely(List *list, rc_text entry) {
  if (take_likeliest(list, entry)) return true;
  return !list->table->has_names && !has_only_ids(list, entry, take_word) && take_only_id(list, entry);
}

/* A sheet's row is one student, or else it is reported. */
static void take_row(List *list, rc_text line) {
  if (take_by_id(list, line) || take_by_id_and_name(list, line, true) || take_by_name(list, line)) return;
  if (may_be_several_students(list, line)) {
    take_unknown(list, line);
    return;
  }
  if (take_loosely(list, line)) return;
  /* A number that is not the named student's ID leaves it unclear who is meant. */
  if (has_digit(line)) take_unknown(list, line);
  else take_names(list, line, true);
}

/* ---- A block of IDs, in several rows and columns ---- */

/* Whether every cell is another student's ID, and they are all long or all short. A register's classes and marks would
 * repeat, be nobody's, or be short beside long IDs. */
static bool has_only_distinct_ids(List *list, rc_text pasted) {
  bool has_long = false;
  bool has_short = false;
  while (pasted.size) {
    rc_text line = trim(take_line(&pasted));
    for (rc_text cell = take_cell(&line); cell.size; cell = take_cell(&line)) {
      uint32_t row = find_student(list->table, cell);
      if (row == RC_NONE || is_seen(list, row)) return false;
      mark_seen(list, row);
      has_long |= digits_in(cell) == LONG_ID_DIGITS;
      has_short |= digits_in(cell) < LONG_ID_DIGITS;
    }
  }
  return !has_long || !has_short;
}

static bool spells_number(rc_text text, uint32_t number) {
  for (uint32_t at = text.size; at > 0; at--, number /= 10)
    if (text.at[at - 1] != '0' + number % 10) return false;
  return !number;
}

/* Whether the lines start with 1, 2, 3 and so on, as a register's do. */
static bool has_serial_numbers(rc_text pasted) {
  for (uint32_t serial = 1; pasted.size;) {
    rc_text line = trim(take_line(&pasted));
    if (!line.size) continue;
    rc_text first_cell = take_cell(&line);
    if (!spells_number(first_cell, serial)) return false;
    serial++;
  }
  return true;
}

/* In a block, an ID may be its neighbour's class by chance, so all the lines are judged together. */
static bool is_block_of_ids(List *list, rc_text pasted) {
  bool are_distinct = has_only_distinct_ids(list, pasted);
  forget_seen(list);
  if (!are_distinct || has_serial_numbers(pasted)) return false;
  while (pasted.size) {
    rc_text line = trim(take_line(&pasted));
    if (line.size > LONGEST_ROW || may_be_several_students(list, line)) return true;
  }
  return false;
}

/* ---- Lines of any kind ---- */

/* Takes an entry that tells its student for certain. */
static bool take_certain(List *list, rc_text entry) {
  if (take_by_id(list, entry) || take_by_id_and_name(list, entry, false)) return true;
  return !has_only_ids(list, entry, take_word) && take_by_name(list, entry);
}

/* Takes IDs with spaces between them, or a row with less than a whole name. */
static void take_uncertain(List *list, rc_text entry) {
  if (has_only_ids(list, entry, take_word)) {
    for (rc_text word = take_word(&entry); word.size; word = take_word(&entry))
      if (!take_by_id(list, word)) take_unknown(list, word);
    return;
  }
  if (!take_loosely(list, entry)) take_unknown(list, entry);
}

static void take_cells(List *list, rc_text line) {
  for (rc_text cell = take_cell(&line); cell.size; cell = take_cell(&line))
    if (!take_certain(list, cell)) take_uncertain(list, cell);
}

static void take_listed_line(List *list, rc_text line) {
  if (take_by_id(list, line)) return;
  bool has_id_in_each_cell = has_only_ids(list, line, take_cell);
  rc_text rest = line;
  /* As in "01 Ann Lee, 02 Bob Ray". Tabs come from a sheet, whose next cell may be the class. */
  bool has_named_items =
      has_id_in_each_cell && !text_has(line, '\t') && take_by_id_and_name(list, take_cell(&rest), false);
  if (has_named_items) take_cells(list, rest);
  else if (take_certain(list, line) || (has_id_in_each_cell && take_by_id_and_class(list, line))) return;
  else if (has_id_in_each_cell || !has_digit(line)) take_cells(list, line);
  else take_uncertain(list, line);
}

static bool has_several_lines(rc_text text) {
  uint32_t count = 0;
  while (text.size && count < 2) count += trim(take_line(&text)).size > 0;
  return count > 1;
}

bool find_listed(const Table *table, rc_text pasted, enum rci_listed_by listed_by, Buffer *rows, Pool *unknown,
                 uint32_t *unknown_count) {
  List list = {table, rows, unknown, .heeds_serials = listed_by == RCI_LISTED_BY_NAME_OR_SERIAL};
  if (!list_start(&list)) return false;
  bool only_names = listed_by == RCI_LISTED_BY_NAME;
  /* A lone line with tabs may be a list that runs across a sheet. */
  bool may_have_rows = has_several_lines(pasted);
  bool is_block = !only_names && may_have_rows && text_has(pasted, '\t') && is_block_of_ids(&list, pasted);
  while (pasted.size && !list.failed) {
    rc_text line = trim(take_line(&pasted));
    bool is_row = may_have_rows && text_has(line, '\t');
    bool is_by_name = only_names || (list.heeds_serials ? has_a_name(&list, line) : is_name_and_class(&list, line));
    if (is_by_name) take_names(&list, line, is_row);
    else if (is_block) take_cells(&list, line);
    else if (is_row) take_row(&list, line);
    else take_listed_line(&list, line);
  }
  *unknown_count = list.unknown_count;
  list_free(&list);
  return !list.failed;
}
