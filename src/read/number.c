#include "read/number.h"

/* One to three digits, and then groups of three, up to `end`. */
static bool is_grouped(const char *text, const char *end, char mark) {
    size_t head = strspn(text, "0123456789");
    if (head < 1 || head > 3 || text[0] == '0')
        return false;
    for (text += head; text < end; text += 4)
        if (*text != mark || strspn(text + 1, "0123456789") != 3)
            return false;
    return text == end;
}

/* Finds the decimal mark among the digits and marks up to `end`; `end` itself if there is none. */
static dg_flaw find_point(const char *text, const char *end, int decimal_mark, bool point_may_group,
                          const char **point) {
    const char *first = text + strspn(text, "0123456789");
    *point = end;
    if (first == end)
        return DG_NO_FLAW;
    const char *last = end - 1;
    while (dg_is_digit(*last))
        last--;
    bool may_group = decimal_mark ? *first != decimal_mark : *first == ',' || point_may_group;
    if (first == last && !decimal_mark && may_group && !*end && is_grouped(text, end, *first))
        return DG_MARK_IN_DOUBT;
    if (decimal_mark ? *last == decimal_mark : first == last || *first != *last)
        *point = last;
    return *point == first || (may_group && is_grouped(text, *point, *first)) ? DG_NO_FLAW : DG_NOT_A_NUMBER;
}

static bool parse_exponent(const char *text, int *exponent) {
    enum { FAR_OUT_OF_RANGE = 100000 };
    *exponent = 0;
    if (!*text)
        return true;
    if (*text != 'e' && *text != 'E')
        return false;
    bool negative = *++text == '-';
    text += negative || *text == '+';
    if (!*text)
        return false;
    for (; dg_is_digit(*text); text++)
        *exponent = (int)dg_min(*exponent * 10 + (*text - '0'), FAR_OUT_OF_RANGE);
    if (negative)
        *exponent = -*exponent;
    return !*text;
}

dg_flaw dg_parse_decimal(const char *text, int decimal_mark, bool point_may_group, dg_decimal *number) {
    number->negative = *text == '-';
    text += number->negative || *text == '+';
    const char *end = text + strspn(text, "0123456789.,");
    if (text + strspn(text, ".,") == end || !parse_exponent(end, &number->exponent))
        return DG_NOT_A_NUMBER;
    const char *point;
    dg_flaw flaw = find_point(text, end, decimal_mark, point_may_group, &point);
    if (flaw != DG_NO_FLAW)
        return flaw;

    number->count = 0;
    for (; text < end; text++) {
        if (!dg_is_digit(*text))
            continue;
        if (number->count > 0 || *text != '0')
            number->digits[number->count++] = *text;
        number->exponent -= text > point;
    }
    for (; number->count > 0 && number->digits[number->count - 1] == '0'; number->count--)
        number->exponent++;
    if (number->count == 0) {
        number->negative = false;
        number->exponent = 0;
    }
    return DG_NO_FLAW;
}

dg_flaw dg_scaled_value(const dg_decimal *number, int64_t scale, int64_t *value) {
    enum { MOST_DIGITS = 19 };
    if (scale == 0 && number->exponent < 0)
        return DG_FRACTION;
    scale = dg_max(scale, 1);
    /* Long multiplication of the decimals, from the last one up. The carry stays below the scale, and the scale is
     * split at its last digit so that no product overflows. */
    const uint64_t tens = (uint64_t)scale / 10, ones = (uint64_t)scale % 10;
    const int point = number->count + number->exponent;
    uint64_t carry = 0, whole = 0;
    bool is_exact = true;
    for (int i = number->count - 1; i >= point && (i >= 0 || carry > 0); i--) {
        const uint64_t digit = i >= 0 ? (uint64_t)(number->digits[i] - '0') : 0, low = digit * ones + carry;
        is_exact &= low % 10 == 0;
        carry = digit * tens + low / 10;
    }
    for (int i = 0; i < point && point <= MOST_DIGITS; i++)
        whole = whole * 10 + (i < number->count ? (uint64_t)(number->digits[i] - '0') : 0);
    carry += number->negative && !is_exact;
    if (point > MOST_DIGITS || whole > (INT64_MAX - carry) / (uint64_t)scale)
        return DG_OUT_OF_RANGE;
    *value = (int64_t)(whole * (uint64_t)scale + carry) * (number->negative ? -1 : 1);
    return DG_NO_FLAW;
}

bool dg_same_decimal(const dg_decimal *a, const dg_decimal *b) {
    return a->negative == b->negative && a->exponent == b->exponent && a->count == b->count &&
           memcmp(a->digits, b->digits, (size_t)a->count) == 0;
}

dungeon_status dg_parse_wall(const char *text, dg_wall *wall, dungeon_error *error) {
    *wall = (dg_wall){.value = DUNGEON_WALL};
    if (!text)
        return DUNGEON_OK;
    /* An empty field is how pandas writes NaN, so the two names mean the same. */
    text = *text ? text : "nan";
    const char *end = text + strlen(text);
    const bool is_token = end - text <= DG_MAX_NUMBER_BYTES && !strpbrk(text, " \t\r\n,;|[]{}()");
    if (!is_token)
        return dg_fail(
            error, DUNGEON_BAD_ARGUMENT,
            "a wall is named by one token without spaces, separators or brackets, such as -9999, # or null, not '%.60s'",
            text);
    for (char *to = wall->text; text < end;) {
        const dg_character next = (unsigned char)*text < 0x80 ? (dg_character){*text, 1} : dg_read_foreign(text, end);
        if (next.meaning > ' ' && next.meaning < DG_FOREIGN_LETTER && !strchr(",;|=[]{}", next.meaning))
            *to++ = (char)next.meaning;
        else
            to = (char *)memcpy(to, text, (size_t)next.bytes) + next.bytes;
        text += next.bytes;
    }
    wall->is_number = dg_parse_decimal(wall->text, '.', false, &wall->number) == DG_NO_FLAW;
    if (wall->is_number)
        dg_scaled_value(&wall->number, 0, &wall->value);
    return DUNGEON_OK;
}
