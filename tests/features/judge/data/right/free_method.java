import java.util.stream.IntStream;

public static long lowest(int[][] d) {
    long[] need = IntStream.rangeClosed(0, d[0].length).mapToLong(j -> j == d[0].length - 1 ? 1 : 1L << 40).toArray();
    for (int i = d.length - 1; i >= 0; i--)
        for (int j = d[0].length - 1; j >= 0; j--)
            need[j] = Math.max(1, Math.min(need[j], need[j + 1]) - d[i][j]);
    return need[0];
}
