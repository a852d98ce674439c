/* The help, the man page and completion, all from the commands' own tables. */
#include "cli.h"

enum { HELP_COLUMN = 24, WIDTH = 80 };

typedef struct description {
    char text[512];
} description;

/* The flag's help, with its choices in place of {}. */
static description describe(const cli_flag *flag) {
    description whole;
    const char *mark = strstr(flag->help, "{}");
    int used = snprintf(whole.text, sizeof whole.text, "%.*s", mark ? (int)(mark - flag->help) : -1, flag->help);
    for (const char *word = flag->choices; mark && *word; word += *word == ' ') {
        int length = (int)strcspn(word, " ");
        const char *after = !word[length] ? mark + 2 : strchr(word + length + 1, ' ') ? ", " : " or ";
        used += snprintf(whole.text + used, sizeof whole.text - used, "%.*s%s", length, word, after);
        word += length;
    }
    return whole;
}

static void print_flags(const char *heading, const cli_flag *flags) {
    printf("\n%s:\n", heading);
    for (const cli_flag *flag = flags; flag->name; flag++) {
        int column = flag->letter ? printf("  -%c, ", flag->letter) : printf("  ");
        column += printf("--%s%s%s", flag->name, flag->value ? " " : "", flag->value ? flag->value : "");
        description help = describe(flag);
        column = column < HELP_COLUMN ? column : WIDTH; /* the help of a long flag starts on the next line */
        for (const char *word = strtok(help.text, " \n"); word; word = strtok(NULL, " \n")) {
            if (column + 1 + (int)strlen(word) >= WIDTH)
                column = printf("\n") - 1;
            column += printf("%*s%s", column < HELP_COLUMN ? HELP_COLUMN - column : 1, "", word);
        }
        putchar('\n');
    }
}

int cli_print_help(const cli_command *command) {
    fputs(command->usage, stdout);
    if (command->reads_maps)
        puts("\nMAP is a file, - or nothing for standard input, or the map itself in brackets.");
    print_flags("Options", command->flags);
    if (command->reads_maps)
        print_flags("The map and its rules", cli_map_flags);
    printf("\nExamples:\n%s", command->examples);
    return CLI_DONE;
}

/* Prints roff's own `request`, and then text that stays text. After a blank line, man wraps it anew. */
static void print_roff(const char *request, const char *text) {
    static const char special[] = "\\-'`^~\n";
    static const char *const escapes[] = {"\\e", "\\-", "\\(aq", "\\(ga", "\\(ha", "\\(ti", "\n\\&"};
    printf("%s\\&", request);
    for (; *text && strcmp(text, "\n") != 0; text++) {
        const char *found = strchr(special, *text);
        if (strncmp(text, "\n\n", 2) == 0)
            fputs("\n.fi\n.PP", stdout);
        else if (found)
            fputs(escapes[found - special], stdout);
        else
            putchar(*text);
    }
}

static void print_roff_flags(const cli_flag *flags) {
    for (const cli_flag *flag = flags; flag->name; flag++) {
        fputs("\n.TP\n\\fB", stdout);
        if (flag->letter)
            printf("\\-%c, ", flag->letter);
        print_roff("\\-\\-", flag->name);
        print_roff(" \\fI", flag->value ? flag->value : "");
        print_roff("\\fR\n", describe(flag).text);
    }
}

int cli_print_man_sections(const cli_command *const *commands) {
    fputs(".SH COMMANDS", stdout);
    for (; *commands; commands++) {
        if (!(*commands)->flags)
            continue;
        print_roff("\n.SS ", (*commands)->name);
        print_roff("\n.nf\n", (*commands)->usage);
        fputs("\n.fi", stdout);
        print_roff_flags((*commands)->flags);
        if ((*commands)->reads_maps)
            fputs("\n.PP\nAlso the options under \\fBTHE MAP AND ITS RULES\\fR.", stdout);
        print_roff("\n.PP\n.nf\n", (*commands)->examples);
        fputs("\n.fi", stdout);
    }
    fputs("\n.SH THE MAP AND ITS RULES", stdout);
    print_roff_flags(cli_map_flags);
    return CLI_DONE;
}

const cli_command *cli_find_command(const cli_command *const *commands, const char *name) {
    while (*commands && strcmp((*commands)->name, name) != 0)
        commands++;
    return *commands;
}

int cli_complete(const cli_command *const *commands, int count, char **words) {
    if (count <= 1 || strcmp(words[0], "help") == 0) {
        for (; *commands; commands++)
            puts((*commands)->name);
        puts(count <= 1 ? "help --help --version" : "");
        return CLI_DONE;
    }
    const cli_command *command = cli_find_command(commands, words[0]);
    for (int i = 0; i < count - 1; i++)
        if (!command || strcmp(words[i], "--") == 0)
            return CLI_NO;
    /* Bash splits --flag=value into three words. */
    const char *previous = words[strcmp(words[count - 2], "=") == 0 ? count - 3 : count - 2];
    const cli_flag *flag = cli_flag_at(command, cli_find_flag(command, previous));
    if (flag && flag->value) {
        puts(flag->choices ? flag->choices : strchr(flag->value, '|') ? flag->value : "");
        return strstr(flag->value, "FILE") || strstr(flag->value, "PATH") ? CLI_NO : CLI_DONE;
    }
    for (int i = 0; (flag = cli_flag_at(command, i)); i++)
        printf("--%s\n", flag->name);
    puts("--help");
    return words[count - 1][0] == '-' ? CLI_DONE : CLI_NO;
}
