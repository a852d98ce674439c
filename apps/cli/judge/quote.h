/* Text from a solution or a file name, made safe for where it goes. All write to standard output. */
#ifndef JUDGE_QUOTE_H
#define JUDGE_QUOTE_H

/* Lines after the first are indented. */
void put_for_terminal(const char *text, int indent);

void put_json_string(const char *text);

/* A space, and then the text as one word of a POSIX shell. */
void put_shell_word(const char *text);

#endif
