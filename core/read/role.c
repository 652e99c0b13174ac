#include "read/role.h"

#include "read/cells.h"

bool role_finish(Role *role) {
  buffer_free(&role->joined);
  return !role->failed;
}

/* Every part of an ID keeps its place, so that 1-"" and ""-1 differ. If all are empty, so is the result. */
rc_text join_cells(Role *role, const Grid *grid, uint32_t row) {
  Buffer *joined = &role->joined;
  joined->size = 0;
  uint32_t content = 0;
  for (uint32_t i = 0; i < role->count; i++) {
    rc_text cell = unwrap_cell(grid_text(grid, row, role->columns[i], &role->spelling));
    uint8_t *to = buffer_room(joined, cell.size + 1);
    role->failed |= !to;
    if (!to) return (rc_text){role->spelling.bytes, 0};
    if (role->folding == FOLD_WIDTH ? i > 0 : content && cell.size) *to++ = role->folding == FOLD_SPACES ? ' ' : '-';
    buffer_commit(joined, fold(to, cell, role->folding));
    content += cell.size;
  }
  return (rc_text){joined->bytes, content ? joined->size : 0};
}
