class Solution(object):
    def __init__(self):
        self.calls = 0

    def solve(self, d):
        self.calls += 1
        for i in xrange(len(d) - 1, -1, -1):
            for j in xrange(len(d[0]) - 1, -1, -1):
                ahead = [row[j] for row in d[i + 1:i + 2]] + d[i][j + 1:j + 2]
                d[i][j] = max(1, min(ahead or [self.calls]) - d[i][j])
        return float(d[0][0])
