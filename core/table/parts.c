#include "table/parts.h"

#include "base/put.h"
#include "table/parcel.h"

#include <stdlib.h>

static bool put_in_group(Table *table, rc_text group) {
  Groups *groups = &table->groups;
  groups_free(groups);
  table->has_groups = true;
  groups->of_row = calloc(student_count(table) + 1, sizeof *groups->of_row);
  return groups->of_row && pool_add_any(&groups->names, group) && list_members(groups, student_count(table));
}

static bool prefix_ids(Table *table, rc_text group, rc_error *error) {
  Pool ids = {0};
  Buffer scratch = {0};
  uint8_t *start = buffer_room(&scratch, group.size + 1 + RC_MAX_ID_BYTES);
  uint8_t *own = start ? put_byte(fold(start, group, FOLD_WIDTH), '-') : NULL;
  bool fits = start;
  for (uint32_t row = 0; fits && row < student_count(table); row++) {
    rc_text id = text_between(start, put_text(own, pool_at(&table->ids, row)));
    fits = id.size <= RC_MAX_ID_BYTES
               ? pool_add(&ids, id)
               : refuse(error, "long-id",
                        (Place){.row = row_number_at(&table->source_rows, row), .expected = RC_MAX_ID_BYTES}, id);
  }
  buffer_free(&scratch);
  pool_free(fits ? &table->ids : &ids);
  if (fits) table->ids = ids;
  return fits;
}

bool part_start(Part *part, rc_text packed, bool has_ids, rc_text group, uint64_t seed, rc_error *error) {
  Table *table = &part->table;
  part->has_ids = has_ids;
  return unpack_table(table, packed, seed, error) && RESIZE(part->students, student_count(table)) &&
         (!group.size || (put_in_group(table, group) && (!has_ids || prefix_ids(table, group, error))));
}

void part_free(Part *part) {
  table_free(&part->table);
  pool_free(&part->keys);
  free(part->students);
}

/* ASCII and the common Han characters each have one form. */
static bool is_usual(rc_text name) {
  for (uint32_t i = 0; i < name.size; i++)
    if (name.at[i] >= 0xC0 && !is_han_lead(name.at[i])) return false;
  return true;
}

void report_unusual_names(Json *json, const Part *part) {
  const Pool *names = &part->table.names;
  json_open(json, NULL, '[');
  for (uint32_t row = 0; row < names->count; row++)
    if (!is_usual(pool_at(names, row))) json_text(json, NULL, pool_at(names, row));
  json_close(json, ']');
}

static uint8_t *put_key(uint8_t *to, rc_text name) {
  for (uint32_t i = 0; i < name.size; i++)
    if (name.at[i] > ' ') *to++ = is_letter(name.at[i]) ? name.at[i] | 0x20 : name.at[i];
  return to;
}

bool key_names(Part *part, rc_text unusual) {
  Buffer scratch = {0};
  bool fits = pool_reserve(&part->keys, student_count(&part->table));
  for (uint32_t row = 0; fits && row < student_count(&part->table); row++) {
    rc_text name = name_of(&part->table, row);
    if (!is_usual(name)) name = take_line(&unusual);
    uint8_t *key = buffer_room(&scratch, name.size);
    fits = key && pool_add(&part->keys, text_between(key, put_key(key, name)));
  }
  buffer_free(&scratch);
  return fits;
}

void open_spot(Json *json, const Part *parts, Spot spot) {
  const Part *part = &parts[spot.part];
  json_open(json, NULL, '{');
  json_number(json, "part", spot.part);
  json_number(json, "row", row_number_at(&part->table.source_rows, spot.row));
  json_text(json, "id", part->has_ids ? pool_at(&part->table.ids, spot.row) : NO_TEXT);
  json_text(json, "name", name_of(&part->table, spot.row));
}
