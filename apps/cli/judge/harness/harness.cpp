// Calls a C++ solution once for each map; harness.h gives the protocol. The judge defines DUNGEON_SOURCE and
// DUNGEON_NAME, and DUNGEON_FUNCTION if it found one.

// LeetCode supplies every header. These compile in half the time, and the judge asks for the rest if they fall short.
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>
#ifdef DUNGEON_EVERY_HEADER
#include <bits/stdc++.h>
#endif

#include "harness.h"

using dungeon_grid = std::vector<std::vector<int>>;
static long long dungeon_call(dungeon_grid &dungeon_map);

int main() {
    int rows, cols;
    dungeon_greet();
    while (dungeon_read_shape(&rows, &cols)) {
        dungeon_grid map(rows, std::vector<int>(cols));
        for (auto &row : map)
            dungeon_read(row.data(), cols);
        // A failed stream does not even format what it is given.
        std::cout.setstate(std::ios::failbit);
        std::cerr.setstate(std::ios::failbit);
        dungeon_answer(dungeon_call(map));
    }
}

// The solution comes last, so that its macros cannot reach the code above.
using namespace std;
#define main dungeon_own_main
#include DUNGEON_SOURCE

static long long dungeon_call(dungeon_grid &dungeon_map) {
#if defined(DUNGEON_MEMBER)
    // On the heap, because a table may be a member.
    return std::make_unique<Solution>()->DUNGEON_FUNCTION(dungeon_map);
#elif defined(DUNGEON_FUNCTION)
    return ::DUNGEON_FUNCTION(dungeon_map);
#else
    abort();
#endif
}
