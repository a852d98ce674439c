#include "read/characters.h"

static const struct {
    uint32_t first, last;
    int meaning;
} meanings[] = {
    {0x0085, 0x0085, '\n'},
    {0x00A0, 0x00A0, ' '},
    {0x0080, 0x00BF, DG_FOREIGN_SIGN},
    {0x00D7, 0x00D7, DG_FOREIGN_SIGN},
    {0x00F7, 0x00F7, DG_FOREIGN_SIGN},
    {0x2000, 0x200A, ' '},
    {0x200B, 0x200F, DG_INVISIBLE},
    {0x2010, 0x2015, '-'},
    {0x2018, 0x2019, '\''},
    {0x201C, 0x201E, '"'},
    {0x2028, 0x2029, '\n'},
    {0x202F, 0x202F, ' '},
    {0x205F, 0x205F, ' '},
    {0x2060, 0x2060, DG_INVISIBLE},
    {0x2212, 0x2212, '-'},
    {0x2000, 0x2BFF, DG_FOREIGN_SIGN},
    {0x3000, 0x3000, ' '},
    {0x3001, 0x3001, ','},
    {0x3010, 0x3010, '['},
    {0x3011, 0x3011, ']'},
    {0x3000, 0x303F, DG_FOREIGN_SIGN},
    {0xFE58, 0xFE58, '-'},
    {0xFE63, 0xFE63, '-'},
    {0xFEFF, 0xFEFF, DG_INVISIBLE},
    {0xFE00, 0xFE6F, DG_FOREIGN_SIGN},
    {0xFFE0, 0xFFFF, DG_FOREIGN_SIGN},
    {0x1F000, 0x1FFFF, DG_FOREIGN_SIGN},
};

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
    return (dg_character){DG_FOREIGN_LETTER, bytes};
}
