// Calls a C++ solution once for each map; harness.h gives the protocol.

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
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#endif
#endif

#include "harness.h"

// Makes an argument of the type that a function asks for, given how many sizes came before it.
template <class Type> struct dungeon_argument {
    static constexpr int maps = 0, sizes = std::is_integral_v<Type>;
    Type value;
    dungeon_argument(const int *, int rows, int cols, int &sized) : value(sized++ ? cols : rows) {
    }
};

template <class Cell> struct dungeon_argument<std::vector<std::vector<Cell>>> {
    static constexpr int maps = std::is_arithmetic_v<Cell>, sizes = 0;
    std::vector<std::vector<Cell>> value;
    dungeon_argument(const int *cells, int rows, int cols, int &) {
        value.reserve(rows);
        for (int row = 0; row < rows; row++, cells += cols)
            value.emplace_back(cells, cells + cols);
    }
};

template <> struct dungeon_argument<int **> {
    static constexpr int maps = 1, sizes = 0;
    int **value;
    dungeon_argument(const int *cells, int rows, int cols, int &) : value(dungeon_rows(cells, rows, cols)) {
    }
};

template <> struct dungeon_argument<int *> {
    static constexpr int maps = 0, sizes = 1;
    int *value;
    dungeon_argument(const int *, int rows, int cols, int &) : value(dungeon_widths(rows, cols)) {
    }
};

template <class... Parameters> struct dungeon_taking {
    template <class Result> static constexpr auto find(Result (*function)(Parameters...)) {
        return function;
    }
    template <class Result, class Owner> static constexpr auto find(Result (Owner::*method)(Parameters...)) {
        return method;
    }
    template <class Result, class Owner> static constexpr auto find(Result (Owner::*method)(Parameters...) const) {
        return method;
    }

    template <class Result, class Owner, class... Arguments>
    static long long invoke(Result Owner::*method, Arguments &&...arguments) {
        // On the heap, because a table may be a member.
        return std::invoke(method, std::make_unique<Owner>(), std::forward<Arguments>(arguments)...);
    }
    template <class Function, class... Arguments>
    static long long invoke(Function *function, Arguments &&...arguments) {
        return function(std::forward<Arguments>(arguments)...);
    }

    template <class Result, class Owner> static constexpr bool gives_number(Result Owner::*) {
        return std::is_default_constructible_v<Owner> &&
               is_number<std::invoke_result_t<Result Owner::*, Owner, Parameters...>>;
    }
    template <class Result> static constexpr bool gives_number(Result (*)(Parameters...)) {
        return is_number<Result>;
    }
    template <class Type> static constexpr bool is_number = std::is_arithmetic_v<Type> && !std::is_same_v<Type, bool>;

    // Unlike a function's, a constructor's arguments in braces are made in order.
    template <auto function> struct call {
        long long answer;
        call(dungeon_argument<std::decay_t<Parameters>>... made)
            : answer(invoke(function, std::forward<Parameters>(made.value)...)) {
        }
    };

    template <auto function> static long long caller(void (*)(), const int *cells, int rows, int cols) {
        static const bool is_verbose = dungeon_is_set("DUNGEON_VERBOSE");
        std::cout.clear(is_verbose ? std::ios::goodbit : std::ios::failbit);
        std::cerr.clear(std::cout.rdstate());
        std::cout << std::unitbuf;
        int sized = 0;
        return call<function>{dungeon_argument<std::decay_t<Parameters>>(cells, rows, cols, sized)...}.answer;
    }

    template <auto function> static void list(const char *name) {
        constexpr int count = sizeof...(Parameters), maps = (dungeon_argument<std::decay_t<Parameters>>::maps + ...),
                      sizes = (dungeon_argument<std::decay_t<Parameters>>::sizes + ...);
        if constexpr (maps == 1 && (count == 1 || (count == 3 && sizes == 2)) && gives_number(function))
            dungeon_list(name, count == 1 ? "" : "/sizes", caller<function>, nullptr);
    }
};

using dungeon_grid = std::vector<std::vector<int>>;

// InterviewBit declares the class, and the author writes only the member.
#ifdef DUNGEON_SUPPLY_CLASS
struct Solution {
    int calculateMinimumHP(dungeon_grid &);
    int calculateMinimumHP(const dungeon_grid &);
};
#endif

// The solution comes last, so that its macros cannot reach the code above.
using namespace std;
#pragma implementation "solution.cpp"
#include "solution.cpp"
#undef int

#define DUNGEON_ENTRY(name, ...) dungeon_taking<__VA_ARGS__>::list<dungeon_taking<__VA_ARGS__>::find(&::name)>(#name);

#define DUNGEON_TEMPLATE(call)                                                                                         \
    dungeon_taking<dungeon_grid &>::list<+[](dungeon_grid &map) -> long long { return call(map); }>(                   \
        "calculateMinimumHP");

// Runs after the solution's own static initialisers.
static const int dungeon_taken_over = [] {
#include "entries.inc"
    return dungeon_serve();
}();
