#include "table/match.h"

#include "base/put.h"

#include <stdlib.h>

/* Where a student's name and group were first given. */
typedef struct {
  Spot named, grouped;
  uint32_t last_part, last_row; /* that was matched to them */
  bool has_name, has_group;     /* kept here to spare a cache miss */
} Student;

/* The students under one key. With one, `students` is that one; it is their XOR, so that any can be taken out. */
typedef struct {
  uint32_t count, students;
} Namesakes;

typedef struct {
  Matching *matching;
  Part *parts;
  Buffer students;
  Pool keys; /* first the IDs; then names, each alone and with a group */
  Index index;
  Buffer namesakes; /* by key */
  Buffer key;
} Roster;

static Student *student_at(const Roster *roster, uint32_t student) {
  return (Student *)(void *)roster->students.bytes + student;
}

static uint32_t roster_size(const Roster *roster) { return roster->students.size / sizeof(Student); }
static rc_text name_at(const Roster *roster, Spot spot) { return pool_at(&roster->parts[spot.part].keys, spot.row); }
static rc_text group_at(const Roster *roster, Spot spot) { return group_of(&roster->parts[spot.part].table, spot.row); }

static bool add_student(Roster *roster, Spot spot) {
  roster->parts[spot.part].students[spot.row] = roster_size(roster);
  Student student = {spot, spot, spot.part, spot.row, name_at(roster, spot).size, group_at(roster, spot).size};
  return buffer_append(&roster->students, &student, sizeof student);
}

static void join(Roster *roster, uint32_t index, Spot spot) {
  Student *student = student_at(roster, index);
  roster->parts[spot.part].students[spot.row] = index;
  roster->matching->shared = true;
  student->last_part = spot.part;
  student->last_row = spot.row;
  if (!student->has_name) student->named = spot;
  if (!student->has_group) student->grouped = spot;
  student->has_name = student->has_name || name_at(roster, spot).size;
  student->has_group = student->has_group || group_at(roster, spot).size;
}

static void add_conflict(Matching *matching, const char *code, Spot spot) {
  matching->conflict = code;
  matching->spots[matching->spot_count++] = spot;
}

/* ---- By ID ---- */

static void compare_names(Roster *roster, Spot known, Spot spot) {
  Matching *matching = roster->matching;
  rc_text name = name_at(roster, spot);
  if (!name.size || !name_at(roster, known).size || text_equals(name, name_at(roster, known))) return;
  if (!matching->across_exams) {
    add_conflict(matching, "two-names", known);
    add_conflict(matching, "two-names", spot);
  } else if (matching->renamed++ < MOST_LISTED)
    memcpy(matching->first_renamed[matching->renamed - 1], (Spot[]){known, spot}, 2 * sizeof(Spot));
}

/* Looks up a batch of IDs from `from` on, so that their cache misses overlap. */
static void find_known_ids(const Roster *roster, const Pool *ids, uint32_t from, uint32_t *students) {
  Pool batch = {.keys = ids->keys + from, .count = smaller(BATCH, ids->count - from), .overflow = ids->overflow};
  if (roster->keys.count) index_find_batch(&roster->index, &roster->keys, &batch, students);
  else memset(students, 0xFF, batch.count * sizeof *students);
  for (uint32_t i = 0; i < batch.count; i++)
    if (students[i] != RC_NONE) touch(student_at(roster, students[i]));
}

static uint32_t intern_id(Roster *roster, const Table *table, uint32_t row) {
  rc_text id = pool_at(&table->ids, row);
  /* A made-up ID must match none, and 0xFF starts no text. */
  const uint32_t unique[4] = {0xFF, roster_size(roster)};
  if (table->has_made_up_ids && id.at[0] == '?') id = (rc_text){(const uint8_t *)unique, 2 * sizeof *unique};
  return index_intern(&roster->index, &roster->keys, id);
}

static bool match_ids(Roster *roster, uint32_t part) {
  const Pool *ids = &roster->parts[part].table.ids;
  uint32_t known[BATCH];
  for (Spot spot = {part, 0}; spot.row < ids->count && !roster->matching->conflict; spot.row++) {
    if (spot.row % BATCH == 0) find_known_ids(roster, ids, spot.row, known);
    uint32_t student = known[spot.row % BATCH];
    if (student == RC_NONE) student = intern_id(roster, &roster->parts[part].table, spot.row);
    if (student == RC_NONE) return false;
    if (student < roster_size(roster)) {
      compare_names(roster, student_at(roster, student)->named, spot);
      join(roster, student, spot);
    } else if (!add_student(roster, spot)) return false;
  }
  return true;
}

/* ---- By name ---- */

/* Those of a name in a group or, given none, in all. It is good until the next call, and NULL when out of memory. */
static Namesakes *namesakes_of(Roster *roster, rc_text name, const rc_text *group) {
  uint8_t *start = buffer_room(&roster->key, (uint64_t)name.size + 1 + (group ? group->size : 0));
  if (!start) return NULL;
  uint8_t *end = put_text(start, name);
  if (group) end = put_text(put_byte(end, ' '), *group); /* no name's key has a space */
  uint32_t position = index_intern(&roster->index, &roster->keys, text_between(start, end));
  bool is_new = position == roster->namesakes.size / sizeof(Namesakes);
  if (position == RC_NONE || (is_new && !buffer_append(&roster->namesakes, &(Namesakes){0}, sizeof(Namesakes))))
    return NULL;
  return (Namesakes *)(void *)roster->namesakes.bytes + position;
}

/* Lists a student under their name, or takes them off the lists. */
static bool list_student(Roster *roster, uint32_t student, bool listed) {
  rc_text name = name_at(roster, student_at(roster, student)->named);
  rc_text group = group_at(roster, student_at(roster, student)->grouped);
  for (uint32_t with_group = 0; name.size && with_group < 2; with_group++) {
    Namesakes *namesakes = namesakes_of(roster, name, with_group ? &group : NULL);
    if (!namesakes) return false;
    *namesakes = (Namesakes){listed ? namesakes->count + 1 : namesakes->count - 1, namesakes->students ^ student};
  }
  return true;
}

/* Names the row, and two of the students that it could be: in this group or, given none, in any. */
static void refuse_namesakes(Roster *roster, Spot spot, const rc_text *group) {
  Matching *matching = roster->matching;
  add_conflict(matching, "ambiguous-name", spot);
  for (uint32_t i = 0; i < roster_size(roster) && matching->spot_count < 3; i++) {
    const Student *student = student_at(roster, i);
    if (text_equals(name_at(roster, student->named), name_at(roster, spot)) &&
        (!group || text_equals(group_at(roster, student->grouped), *group)))
      add_conflict(matching, "ambiguous-name", student->named);
  }
}

/* Gives a row that has no student yet the one of its name there, if there is one. */
static bool seek(Roster *roster, Spot spot, const rc_text *group) {
  uint32_t *found = &roster->parts[spot.part].students[spot.row];
  if (*found != RC_NONE || !name_at(roster, spot).size || roster->matching->conflict) return true;
  const Namesakes *namesakes = namesakes_of(roster, name_at(roster, spot), group);
  if (!namesakes || !namesakes->count) return namesakes;
  if (namesakes->count > 1) {
    refuse_namesakes(roster, spot, group);
    return true;
  }
  Student *student = student_at(roster, *found = namesakes->students);
  if (student->last_part == spot.part) {
    add_conflict(roster->matching, "ambiguous-name", (Spot){spot.part, student->last_row});
    add_conflict(roster->matching, "ambiguous-name", spot);
    add_conflict(roster->matching, "ambiguous-name", student->named);
  }
  student->last_part = spot.part;
  student->last_row = spot.row;
  return true;
}

/* Students who have been found leave the lists, so that the other rows may look in any group. Exams are matched two at
 * a time, so the lists are not needed again. */
static bool seek_moved(Roster *roster, uint32_t part) {
  const Part *own = &roster->parts[part];
  bool fits = true;
  for (uint32_t row = 0; fits && row < student_count(&own->table); row++)
    fits = own->students[row] == RC_NONE || list_student(roster, own->students[row], false);
  for (Spot spot = {part, 0}; fits && spot.row < student_count(&own->table); spot.row++)
    fits = seek(roster, spot, NULL);
  return fits;
}

static bool seek_all(Roster *roster, uint32_t part) {
  const Part *own = &roster->parts[part];
  memset(own->students, 0xFF, student_count(&own->table) * sizeof *own->students);
  for (Spot spot = {part, 0}; spot.row < student_count(&own->table); spot.row++) {
    rc_text group = group_at(roster, spot);
    if (!seek(roster, spot, group.size ? &group : NULL) || (group.size && !seek(roster, spot, &NO_TEXT))) return false;
  }
  return !roster->matching->across_exams || roster->matching->conflict || seek_moved(roster, part);
}

/* A student who gains a group moves to its list. */
static bool join_namesake(Roster *roster, uint32_t student, Spot spot) {
  bool moves = !student_at(roster, student)->has_group && group_at(roster, spot).size;
  if (moves && !list_student(roster, student, false)) return false;
  join(roster, student, spot);
  return !moves || list_student(roster, student, true);
}

/* The lists change only after all its rows have looked, so that two namesakes in one part stay two. */
static bool match_names(Roster *roster, uint32_t part) {
  const Part *own = &roster->parts[part];
  if (!seek_all(roster, part)) return false;
  for (Spot spot = {part, 0}; spot.row < student_count(&own->table) && !roster->matching->conflict; spot.row++) {
    uint32_t student = own->students[spot.row];
    bool fits = student == RC_NONE ? add_student(roster, spot) && list_student(roster, own->students[spot.row], true)
                                   : join_namesake(roster, student, spot);
    if (!fits) return false;
  }
  return true;
}

/* ---- The whole ---- */

static bool match_all(Roster *roster, uint32_t count) {
  bool any_without_ids = false;
  for (uint32_t part = 0; part < count; part++) {
    any_without_ids |= !roster->parts[part].has_ids;
    if (roster->parts[part].has_ids && !match_ids(roster, part)) return false;
  }
  pool_clear(&roster->keys);
  index_free(&roster->index);
  for (uint32_t student = 0; any_without_ids && student < roster_size(roster); student++)
    if (!list_student(roster, student, true)) return false;
  for (uint32_t part = 0; part < count && !roster->matching->conflict; part++)
    if (!roster->parts[part].has_ids && !match_names(roster, part)) return false;
  return true;
}

static bool number_by_appearance(Roster *roster, uint32_t count) {
  uint32_t *numbers = calloc(roster_size(roster) + 1, sizeof *numbers);
  uint32_t next = 0;
  for (const Part *part = roster->parts; numbers && part < roster->parts + count; part++) {
    for (uint32_t row = 0; row < student_count(&part->table); row++) {
      uint32_t *number = &numbers[part->students[row]];
      if (!*number) *number = ++next;
      part->students[row] = *number - 1;
    }
  }
  roster->matching->students = next;
  bool numbered = numbers;
  free(numbers);
  return numbered;
}

bool match_students(Matching *matching, Part *parts, uint32_t count, uint64_t seed) {
  Roster roster = {.matching = matching, .parts = parts};
  index_seed(&roster.index, seed);
  bool fits = match_all(&roster, count) && (matching->conflict || number_by_appearance(&roster, count));
  buffer_free(&roster.students);
  pool_free(&roster.keys);
  index_free(&roster.index);
  buffer_free(&roster.namesakes);
  buffer_free(&roster.key);
  return fits;
}

void report_conflict(Json *json, const Matching *matching, const Part *parts) {
  json_word(json, "conflict", matching->conflict);
  json_open(json, "places", '[');
  for (uint32_t i = 0; i < matching->spot_count; i++) {
    open_spot(json, parts, matching->spots[i]);
    json_close(json, '}');
  }
  json_close(json, ']');
}
