"""Calls a Python solution once for each map; harness.h gives the protocol. Arguments: the source and its name."""

import array
import inspect
import os
import re
import sys
import textwrap
import traceback
import types
from collections.abc import Callable
from contextlib import suppress
from typing import Any

# What LeetCode supplies. Later names win, so `pow` is the built-in one and `bisect` the module.
MODULES = "string re datetime collections heapq bisect copy math random statistics itertools functools operator io json"
PRELUDE = "".join(f"from {name} import *\n" for name in [*MODULES.split(), "sys", "typing", "builtins"])
PRELUDE += "from collections import Counter, OrderedDict, ChainMap\n"
PRELUDE += "".join(f"import {name}\n" for name in [*MODULES.split(), "sys"])

Solver = Callable[[list[list[int]]], object]

SOURCE, NAME = sys.argv[1:]
requests = os.fdopen(3, "rb")
replies = os.fdopen(4, "w", encoding="utf-8", errors="replace")


def reply(word: str, text: str = "") -> None:
    print(word, text[:2000].replace("\n", "\t"), file=replies, flush=True)


def read(count: int) -> list[int]:
    numbers = array.array("i")
    numbers.fromfile(requests, count)
    return numbers.tolist()


def report(word: str, error: BaseException) -> None:
    if isinstance(error, ModuleNotFoundError):
        reply("missing", f"the Python module {error.name}; install it for {sys.executable}")
        return
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == NAME]
    place = f"{NAME}:{lines[-1]}: " if lines else ""
    reply(word, place + "".join(traceback.format_exception_only(type(error), error)).rstrip())


def load() -> dict[str, Any]:
    module = sys.modules["solution"] = types.ModuleType("solution")
    exec(PRELUDE, vars(module))
    # Older solutions often differ from Python 3 by no more than xrange and maxint.
    vars(sys)["maxint"] = sys.maxsize
    vars(module).update(print=lambda *_, **__: None, xrange=range, __file__=NAME)
    sys.path.append(os.path.dirname(os.path.abspath(NAME)))
    with open(SOURCE, encoding="utf-8", errors="replace") as source:
        text = source.read()
    if re.search(r"\bSorted(List|Dict|Set)\(", text) and "class Sorted" not in text:
        exec("from sortedcontainers import *", vars(module))
    code = compile(textwrap.dedent(text), NAME, "exec")
    # The author's own tests, or a driver that wants input, may follow the solution and fail here.
    harmless = (AssertionError, SystemExit, EOFError)
    with suppress(*harmless, *([ValueError, IndexError, StopIteration] if "stdin" in text else [])):
        exec(code, vars(module))
    return vars(module)


def takes(function: object, count: int) -> bool:
    """Whether it is the solution's own, and can be called with so many arguments."""
    if not inspect.isroutine(function) or getattr(function, "__module__", None) != "solution":
        return False
    try:
        inspect.signature(function).bind(*range(count))
    except TypeError:
        return False
    return True


def wants_self(value: object) -> bool:
    return inspect.isfunction(value) and value.__code__.co_varnames[:1] == ("self",)


def method_of(owner: type, name: str) -> Solver:
    return lambda dungeon: getattr(owner(), name)(dungeon)


def candidates(names: dict[str, Any]) -> dict[str, Solver]:
    found = {name: value for name, value in names.items() if takes(value, 1)}
    # Methods are often pasted without their class.
    loose = {name: value for name, value in names.items() if wants_self(value)}
    owner = names.get("Solution", type("Solution", (), loose))
    if isinstance(owner, type):
        for name in dir(owner):
            needs_self = not isinstance(inspect.getattr_static(owner, name), (staticmethod, classmethod))
            if not name.startswith("__") and takes(getattr(owner, name), 1 + needs_self):
                found[name] = method_of(owner, name)
    return found


def serve(solve: Solver) -> None:
    while True:
        rows, cols = read(2)
        dungeon = [read(cols) for _ in range(rows)]
        try:
            answer = solve(dungeon)
            reply("answer", repr(answer) if isinstance(answer, str) else str(answer))
        except BaseException as error:
            report("crash", error)


def main() -> None:
    reply("started")
    sys.setrecursionlimit(100_000)
    try:
        found = candidates(load())
    except BaseException as error:
        report("invalid", error)
        return
    reply("functions", " ".join(found))
    serve(list(found.values())[read(1)[0]])


main()
