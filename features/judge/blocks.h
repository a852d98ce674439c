/* The pieces of code in a file: the whole of a source file or a notebook, or the code blocks of a Markdown write-up. */
#ifndef JUDGE_BLOCKS_H
#define JUDGE_BLOCKS_H

#include "judge.h"
#include "languages.h"

enum { MOST_READINGS = 3 };

/* One way to take a block: in one of the languages that it may be, or with some of a notebook's cells. */
typedef struct reading {
    const language *language;
    const char *text;
    size_t length;
} reading;

typedef struct block {
    reading readings[MOST_READINGS]; /* the first that builds is judged */
    int count;
    int line;      /* how many come before it; 0 for a whole file */
    bool is_guess; /* it may be in none of those languages, so the author is not to blame if it does not build */
} block;

typedef struct code_file {
    char *text, *cells[MOST_READINGS];
    block blocks[JUDGE_MOST_ATTEMPTS];
    int count;
    int rank; /* of those blocks; see consider() */
} code_file;

/* Stores at least one block, the likeliest first. Call free_blocks even after a failure. */
dungeon_status read_blocks(const judge_request *request, code_file *file, dungeon_error *error);
void free_blocks(code_file *file);

/* False only for what is plainly none: maps and answers, a compiler's output, or a README without code. */
bool may_be_submission(const char *path);

#endif
