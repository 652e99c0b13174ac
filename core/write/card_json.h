/* Cards as JSON. */
#ifndef CARD_JSON_H
#define CARD_JSON_H

#include "write/writer.h"

/* Writes the writer's batch of students, with commas between them. */
uint8_t *put_cards(const Writer *writer, uint8_t *to);

#endif
