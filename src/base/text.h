/* UTF-8, and users' text made safe to show. */
#ifndef DG_TEXT_BASE_H
#define DG_TEXT_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The length of the well-formed UTF-8 character at `text`; or 0, with its first byte as the code. */
int dg_decode_utf8(const char *text, size_t available, uint32_t *code);

/* False for control codes, and for the marks that break a line or reorder the text round them. */
bool dg_is_printable(uint32_t code);

/* Copies text for a terminal, with \xNN for each byte of what is not printable UTF-8. `to` always ends with a NUL.
 * Returns how many of the `length` bytes there was room for: at least one character, given a capacity of 5. */
size_t dg_escape(char *to, size_t capacity, const char *text, size_t length);

#endif
