/* From several tables to one. */
#include "api/cohort.h"
#include "table/combine.h"
#include "table/parcel.h"

bool rci_pack_table(rc_cohort *c) {
  return begin(c, c->stage >= STAGE_SEALED) && end(c, pack_table(&c->table, &c->output));
}

static Part *last_part(const rc_cohort *c) { return &c->parts[c->part_count - 1]; }

bool rci_add_part(rc_cohort *c, rc_text packed, bool has_ids, rc_text group) {
  if (!begin(c, (c->stage == STAGE_OPEN || c->stage == STAGE_PARTS) && c->part_count < RCI_MOST_PARTS)) return false;
  if (!RESIZE(c->parts, c->part_count + 1)) return reach(c, STAGE_FAILED, false);
  c->parts[c->part_count++] = (Part){0};
  if (!part_start(last_part(c), packed, has_ids, group, c->seed, &c->error)) return reach(c, STAGE_FAILED, false);
  Json json = json_output(c);
  report_unusual_names(&json, last_part(c));
  return reach(c, STAGE_UNKEYED, !json.failed);
}

bool rci_key_names(rc_cohort *c, rc_text keys) {
  return begin(c, c->stage == STAGE_UNKEYED) && reach(c, STAGE_PARTS, key_names(last_part(c), keys));
}

bool rci_match(rc_cohort *c) {
  if (!begin(c, c->stage == STAGE_PARTS)) return false;
  Matching matching = {0};
  if (!match_students(&matching, c->parts, c->part_count, c->seed)) return reach(c, STAGE_FAILED, false);
  c->matched_students = matching.students;
  Json json = json_output(c);
  json_open(&json, NULL, '{');
  if (matching.conflict) report_conflict(&json, &matching, c->parts);
  else json_flag(&json, "shared", matching.shared);
  json_close(&json, '}');
  return reach(c, matching.conflict ? STAGE_FAILED : STAGE_MATCHED, !json.failed);
}

bool rci_combine(rc_cohort *c, const rci_placing *placings, uint32_t count, bool labels_are_groups) {
  Combination combination = {c->parts, placings, count, c->matched_students, labels_are_groups};
  if (!begin(c, c->stage == STAGE_MATCHED && count == c->part_count && combination_fits(&combination))) return false;
  Json json = json_output(c);
  json_open(&json, NULL, '{');
  bool done = combine_parts(&c->table, &combination, c->seed, &json, &c->error);
  json_close(&json, '}');
  free_loading_state(c);
  return reach(c, is_combined(&c->table) ? STAGE_SEALED : STAGE_FAILED, done && !json.failed);
}
