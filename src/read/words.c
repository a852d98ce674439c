/* See words.h. */
#include "read/words.h"

/* In lower case, each with a space on either side. */
static const char *const vocabulary[] = {
    [DG_MISSING] = " nan inf -inf infinity -infinity null none nil na <na> n/a undefined missing ",
    [DG_START_MARK] = " k s knight start 骑士 起点 ",
    [DG_GOAL_MARK] = " p g e princess goal end 公主 终点 ",
    [DG_INDEX] = " id index idx row rows rowid rowname rownames row.names unnamed: ...1 # no. label name r\\c r/c ",
    [DG_INDEX_END] = " id index idx no. ",
    [DG_COLUMN] = " col column columns variable value 列 ",
    [DG_AXIS] = " x y z i j k r c ",
    [DG_TOTAL] = " total totals subtotal sum sums all mean average 合计 总计 ",
    [DG_CONTAINER] = " array asarray list vec vector seq tuple matrix mat tensor frame of rbind c row ints ",
    [DG_OPERATION] =
        " t abs transpose flip flipud fliplr rot90 negative negate reverse reversed reshape repeat tile cumsum ",
    [DG_INPUT] = " input inputs 输入 輸入 ",
    [DG_EXAMPLE] = " example sample 示例 样例 範例 ",
    [DG_ANSWER] = " output outputs expected answer ans want result explanation dp 输出 輸出 答案 结果 解释 解釋 ",
    [DG_WORKING] = " dir dirs direction directions moves offsets deltas dx dy dr dc memo visited queue stack heap ",
    [DG_POSITION] = " start goal end from to source target size shape range ",
};

static char lower_case(char byte) {
    return (char)(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte);
}

bool dg_same_word(const char *a, const char *b) {
    for (; lower_case(*a) == lower_case(*b); a++, b++)
        if (!*a)
            return true;
    return false;
}

bool dg_has_sense(const char *word, size_t length, dg_sense sense) {
    enum { LONGEST = 18, CHINESE_WORD = 6, FIRST_CHINESE_BYTE = 0xE4 };
    char key[LONGEST + 3] = " ";
    if (length > LONGEST)
        return false;
    for (size_t i = 0; i < length; i++)
        key[i + 1] = lower_case(word[i]);
    key[length + 1] = ' ';
    for (size_t i = 0; i + CHINESE_WORD <= length; i++) {
        char part[CHINESE_WORD + 3] = "        ";
        if ((unsigned char)word[i] >= FIRST_CHINESE_BYTE && memcpy(part + 1, word + i, CHINESE_WORD) &&
            strstr(vocabulary[sense], part))
            return true;
    }
    return strstr(vocabulary[sense], key) != NULL;
}

const char *dg_last_part(const char *name, const char *end) {
    const char *part = end;
    while (part > name && part[-1] != '_' &&
           (part == end || *part == lower_case(*part) || part[-1] != lower_case(part[-1])))
        part--;
    return part;
}

bool dg_is_heading(const char *text) {
    const size_t length = strcspn(text, " :*\r\n0123456789");
    return dg_has_sense(text, length, DG_INPUT) || dg_has_sense(text, length, DG_EXAMPLE) ||
           dg_has_sense(text, length, DG_ANSWER);
}
