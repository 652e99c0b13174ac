#include "base/put.h"

#include "base/text.h"

static const char HEX[] = "0123456789abcdef";

uint8_t *put_decimal(uint8_t *to, int64_t value, uint32_t places) {
  if (value < 0) *to++ = '-';
  uint64_t rest = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
  for (; places && rest % 10 == 0; places--) rest /= 10;
  uint8_t reversed[NUMBER_BYTES];
  uint32_t count = 0;
  for (; rest || count <= places; rest /= 10) reversed[count++] = (uint8_t)('0' + rest % 10);
  for (; count; count--) {
    if (count == places) *to++ = '.';
    *to++ = reversed[count - 1];
  }
  return to;
}

uint8_t *put_text(uint8_t *to, rc_text text) {
  for (uint32_t i = 0; i < text.size; i++) *to++ = text.at[i];
  return to;
}

/* The size of the control character (C0, DEL or C1) at index i, or 0. Its last byte is its code point. */
ALWAYS_INLINE uint32_t control_size(rc_text text, uint32_t i) {
  if (text.at[i] < ' ' || text.at[i] == 0x7F) return 1;
  return text.at[i] == 0xC2 && i + 1 < text.size && text.at[i + 1] < 0xA0 ? 2 : 0;
}

/* The code point at index i if it changes the direction of the text after it, or 0. */
ALWAYS_INLINE uint32_t direction_control(rc_text text, uint32_t i) {
  if (text.at[i] != 0xE2 || i + 2 >= text.size) return 0;
  uint32_t point = 0x2000 | (text.at[i + 1] & 0x3FU) << 6 | (text.at[i + 2] & 0x3FU);
  return point - 0x202A <= 4 || point - 0x2066 <= 3 ? point : 0;
}

uint8_t *put_json_string(uint8_t *to, rc_text text) {
  *to++ = '"';
  for (uint32_t i = 0; i < text.size; i++) {
    uint32_t control = control_size(text, i);
    uint32_t point = control ? text.at[i + control - 1] : direction_control(text, i);
    if (control || point) {
      i += control ? control - 1 : 2;
      to = PUT(to, "\\u");
      for (uint32_t shift = 16; shift; shift -= 4) *to++ = (uint8_t)HEX[point >> (shift - 4) & 15];
      continue;
    }
    if (text.at[i] == '"' || text.at[i] == '\\') *to++ = '\\';
    *to++ = text.at[i];
  }
  return put_byte(to, '"');
}

uint8_t *put_json_name(uint8_t *to, rc_text text) { return text.size ? put_json_string(to, text) : PUT(to, "null"); }

/* The size of the character at index i if neither XML nor a terminal may be given it, or 0. */
ALWAYS_INLINE uint32_t unprintable_size(rc_text text, uint32_t i) {
  const uint8_t *at = text.at + i;
  if (*at == '\t' || is_line_end(*at)) return 0;
  if (*at == 0xEF && i + 2 < text.size && at[1] == 0xBF && at[2] >= 0xBE) return 3; /* U+FFFE and U+FFFF */
  return control_size(text, i);
}

uint8_t *put_xml_text(uint8_t *to, rc_text text) {
  for (uint32_t i = 0; i < text.size; i++) {
    uint8_t byte = text.at[i];
    uint32_t unprintable = unprintable_size(text, i);
    if (unprintable) {
      i += unprintable - 1;
      to = PUT(to, "\uFFFD");
    } else if (byte == '&') to = PUT(to, "&amp;");
    else if (byte == '<') to = PUT(to, "&lt;");
    else if (byte == '>') to = PUT(to, "&gt;");
    /* Spreadsheets read _x0041_ as an escape. */
    else if (byte == '_' && i + 6 < text.size && text.at[i + 1] == 'x' && text.at[i + 6] == '_')
      to = PUT(to, "_x005F_");
    else *to++ = byte;
  }
  return to;
}

static bool starts_formula(rc_text text) {
  static const char *const SIGNS[] = {"=", "+", "-", "@", "＝", "＋", "－", "＠"};
  if (!text.size || is_digit(text.at[0]) || is_letter(text.at[0])) return false;
  for (uint32_t i = 0; i < sizeof SIGNS / sizeof *SIGNS; i++) {
    uint32_t size = (uint8_t)SIGNS[i][0] < 0x80 ? 1 : 3;
    if (text.at[0] == (uint8_t)SIGNS[i][0] && text.size >= size && !memcmp(text.at, SIGNS[i], size)) return true;
  }
  return false;
}

uint8_t *put_csv_text(uint8_t *to, rc_text text) {
  if (starts_formula(text)) *to++ = '\'';
  for (uint32_t i = 0; i < text.size; i++) {
    uint32_t unprintable = unprintable_size(text, i);
    if (unprintable) {
      i += unprintable - 1;
      to = PUT(to, "\uFFFD");
      continue;
    }
    if (text.at[i] == '"') *to++ = '"';
    *to++ = text.at[i];
  }
  return to;
}

bool needs_csv_quotes(rc_text text) {
  for (uint32_t i = 0; i < text.size; i++)
    if (text.at[i] == '"' || text.at[i] == ',' || text.at[i] == ';' || text.at[i] < ' ') return true;
  return false;
}
