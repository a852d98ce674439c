/* The pieces of code in a file: the whole of a source file, or the code blocks of a write-up in Markdown. */
#ifndef JUDGE_BLOCKS_H
#define JUDGE_BLOCKS_H

#include "judge.h"
#include "languages.h"

typedef struct block {
    const language *language;
    const char *text;
    size_t length;
    int line;      /* how many come before it */
    char name[32]; /* as "python:12", and empty for a whole file */
} block;

typedef struct code_file {
    char *text; /* for the caller to free, even after a failure */
    block blocks[JUDGE_MOST_ATTEMPTS];
    int count;
    bool has_usual; /* the blocks name the function as the sites do */
} code_file;

/* Stores at least one block, the likeliest first. */
dungeon_status read_blocks(const judge_request *request, code_file *file, dungeon_error *error);

/* Whether the file's ending names a language, or it is a write-up with a solution in it. */
bool judge_takes_file(const char *path);

/* With an extended regular expression, line by line. */
bool matches(const char *text, const char *pattern);

#endif
