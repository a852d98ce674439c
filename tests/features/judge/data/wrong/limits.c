/* Wrong solutions, each picked with --function. */
#define SOLUTION(type, side, infinity)                                                   \
    static type need[side + 1][side + 1];                                                \
    for (int i = rows; i >= 0; i--)                                                      \
        for (int j = *cols; j >= 0; j--) {                                               \
            if (i == rows || j == *cols) {                                               \
                need[i][j] = i + j == rows + *cols - 1 ? 1 : infinity;                   \
                continue;                                                                \
            }                                                                            \
            int down = need[i + 1][j] - d[i][j], right = need[i][j + 1] - d[i][j];       \
            int least = down < right ? down : right;                                     \
            need[i][j] = least < 1 ? 1 : least;                                          \
        }                                                                                \
    return need[0][0];

int small_type(int **d, int rows, int *cols) { SOLUTION(unsigned short, 200, USHRT_MAX) }
int small_buffer(int **d, int rows, int *cols) { SOLUTION(int, 100, 1000000) }
int overflow(int **d, int rows, int *cols) { SOLUTION(int, 200, INT_MAX) }
int past_the_row(int **d, int rows, int *cols) { return d[0][*cols]; }
