/* See characters.h. */
#include "read/characters.h"

/* The first range that holds a character counts. Of the lines that draw boxes, the upright ones are '|'. */
static const struct {
    uint16_t first, last;
    int meaning;
} meanings[] = {
    {0x0085, 0x0085, '\n'}, {0x00A0, 0x00A0, ' '}, {0x2000, 0x200A, ' '},  {0x2010, 0x2015, '-'},
    {0x2018, 0x2019, '\''}, {0x201C, 0x201E, '"'}, {0x2028, 0x2029, '\n'}, {0x202F, 0x202F, ' '},
    {0x205F, 0x205F, ' '},  {0x2212, 0x2212, '-'}, {0x2502, 0x2503, '|'},  {0x2506, 0x2507, '|'},
    {0x2551, 0x2551, '|'},  {0x2500, 0x257F, '='}, {0x3000, 0x3000, ' '},  {0x3001, 0x3001, ','},
    {0x3010, 0x3010, '['},  {0x3011, 0x3011, ']'}, {0xFE58, 0xFE58, '-'},  {0xFE63, 0xFE63, '-'},
};

static bool is_sign(uint32_t code) {
    return code < 0xC0 || code == 0xD7 || code == 0xF7 || (code >= 0x2000 && code <= 0x2BFF) ||
           code >> 6 == 0x3000 >> 6 || (code >= 0xFE00 && code <= 0xFE6F) || (code >= 0xFFE0 && code <= 0xFFFF) ||
           code >> 12 == 0x1F;
}

dg_character dg_read_foreign(const char *at, const char *end) {
    enum { FULL_WIDTH_FIRST = 0xFF01, FULL_WIDTH_LAST = 0xFF5E };
    uint32_t code;
    int bytes = dg_decode_utf8(at, (size_t)(end - at), &code);
    /* Not UTF-8, so some older code page. In most, the high bytes are letters, and a title may have them. */
    if (bytes == 0)
        return (dg_character){code >= 0xC0 ? DG_FOREIGN_LETTER : DG_FOREIGN_SIGN, 1};
    if (code >= FULL_WIDTH_FIRST && code <= FULL_WIDTH_LAST)
        return (dg_character){(int)(code - FULL_WIDTH_FIRST) + '!', bytes};
    for (size_t i = 0; i < sizeof meanings / sizeof *meanings; i++)
        if (code >= meanings[i].first && code <= meanings[i].last)
            return (dg_character){meanings[i].meaning, bytes};
    const bool invisible = (code >= 0x200B && code <= 0x200F) || code == 0x2060 || code == 0xFEFF;
    return (dg_character){invisible ? DG_INVISIBLE : is_sign(code) ? DG_FOREIGN_SIGN : DG_FOREIGN_LETTER, bytes};
}
