#include "read/words.h"

#include <string.h>

/* Lower case, each with a space on either side. */
static const struct {
    const char *words, *parts_of_words;
} vocabulary[] = {
    [DG_MISSING] = {" nan inf infinity null none nil na n/a undefined missing ", " "},
    [DG_START_MARK] = {" k s knight start 骑士 起点 ", " "},
    [DG_GOAL_MARK] = {" p g e princess goal end 公主 终点 ", " "},
    [DG_REMARK] = {" % -- <- <-- ← ", " "},
    [DG_CONTAINER] = {" c row ints ", " array list vec seq tuple matrix tensor frame .of bind "},
    [DG_OPERATION] = {" t abs zip range rep ",
                      " transpos flip rot90 negat revers reshape cbind .fill repeat zeros .full "},
    [DG_POSITION] = {" start goal end from to source target size shape range ", " "},
    [DG_NO_DATA] = {" nodata_value nodata ", " "},
    [DG_INPUT] = {" ", " input 输入 輸入 "},
    [DG_EXAMPLE] = {" ", " example sample 示例 样例 範例 "},
    [DG_ANSWER] = {" dp ans want ", " output expected answer result 输出 輸出 答案 结果 "},
    [DG_EXPLANATION] = {" ", " explanation 解释 解釋 说明 "},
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

bool dg_means(const char *word, dg_sense sense) {
    /* Chinese has no spaces, so a longer word is a sentence. */
    enum { LONGEST = 28 };
    char bare[LONGEST + 3] = " ";
    size_t length = 1;
    for (word += strspn(word, sense == DG_REMARK ? "" : "+-*_#<."); *word && !strchr(":=*>[", *word); word++) {
        if (length > LONGEST)
            return false;
        bare[length++] = lower_case(*word);
    }
    bare[length] = ' ';
    for (const char *part = vocabulary[sense].parts_of_words + 1; *part; part = strchr(part, ' ') + 1)
        for (const char *at = bare; (at = strchr(at + 1, *part));)
            if (strncmp(at, part, strcspn(part, " ")) == 0)
                return true;
    return strstr(vocabulary[sense].words, bare) != NULL;
}
