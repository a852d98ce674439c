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
#include <bits/stdc++.h>
#endif

#include "harness.h"

// Makes each argument that a function asks for.
template <class Type> struct dungeon_argument { static constexpr bool is_map = false; };

template <class Cell> struct dungeon_argument<std::vector<std::vector<Cell>>> {
    static constexpr bool is_map = std::is_arithmetic_v<Cell>;
    std::vector<std::vector<Cell>> value;
    dungeon_argument(const int *cells, int rows, int cols) {
        value.reserve(rows);
        for (int row = 0; row < rows; row++, cells += cols)
            value.emplace_back(cells, cells + cols);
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

    template <auto function> static long long call(void (*)(), const int *cells, int rows, int cols) {
        // A failed stream does not even format what it is given.
        std::cout.setstate(std::ios::failbit);
        std::cerr.setstate(std::ios::failbit);
        return [](dungeon_argument<std::decay_t<Parameters>>... made) {
            return invoke(function, std::forward<Parameters>(made.value)...);
        }(dungeon_argument<std::decay_t<Parameters>>(cells, rows, cols)...);
    }

    template <auto function> static void offer(const char *name) {
        if constexpr (sizeof...(Parameters) == 1 && (dungeon_argument<std::decay_t<Parameters>>::is_map && ...) &&
                      gives_number(function))
            dungeon_offer(name, call<function>, nullptr);
    }
};

// The solution comes last, so that its macros cannot reach the code above.
using namespace std;
#pragma implementation "solution.cpp"
#include "solution.cpp"
#undef int

#define DUNGEON_ENTRY(name, ...) dungeon_taking<__VA_ARGS__>::offer<dungeon_taking<__VA_ARGS__>::find(&::name)>(#name);

// Runs after the solution's own static initialisers.
static const int dungeon_taken_over = [] {
#include "entries.inc"
    return dungeon_serve();
}();

#ifdef DUNGEON_NO_MAIN
int main() {
}
#endif
