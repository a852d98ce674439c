"""Calls a Python solution once for each map; harness.h gives the protocol. Arguments: the scratch folder, and the
folder of the author's file."""

import __future__

import array
import ast
import importlib.machinery
import importlib.util
import inspect
import io
import os
import re
import sys
import traceback
import types
import warnings
from collections.abc import Callable, Iterator
from typing import Any

# What LeetCode supplies. Later names win, so `pow` is the built-in one and `bisect` the module.
MODULES = "string re datetime collections heapq bisect copy math random statistics itertools functools operator io json"
PRELUDE = "".join(f"from {name} import *\n" for name in [*MODULES.split(), "sys", "typing", "builtins"])
PRELUDE += "from collections import Counter, OrderedDict, ChainMap\n"
PRELUDE += "".join(f"import {name}\n" for name in [*MODULES.split(), "sys"])

Solver = Callable[[list[list[int]]], object]

WORK, FOLDER = sys.argv[1:]
NAME = f"{WORK}/solution.py"
MODULE = "__solution__"  # not "solution", which the author may import from a file of that name
with open(f"{WORK}/source", encoding="utf-8", errors="replace") as source:
    TEXT = source.read()
READS_INPUT = re.search(r"^[^#\n]*(input\(|stdin|open\(0)", TEXT, re.M)
# The class with `object` is from LeetCode's template for Python 2.
SEEMS_PYTHON_2 = re.search(r"\b(xrange|maxint|raw_input)\b|class Solution\w*\(object\)|# @(param|return)", TEXT)
GONE_SINCE_2 = r"'(range|map|zip|filter|dict_\w+|has_key|iter(items|keys|values)|long|cmp)'|'[<>]=?' not .*NoneType"
PYTHON_2 = "Python 2, which the judge does not run: convert it to Python 3, as with 2to3"

# What the sandbox refused while the file loaded. It is shown with a failure, which it may have caused.
refusals: list[str] = []


class Beside:
    """Finds a module beside the author's file even where the sandbox lets nobody list that folder."""

    @staticmethod
    def find_spec(name: str, *_: object) -> "importlib.machinery.ModuleSpec | None":
        paths = [path for path in (f"{FOLDER}/{name}.py", f"{FOLDER}/{name}/__init__.py") if os.path.isfile(path)]
        return importlib.util.spec_from_file_location(name, paths[0]) if paths else None


def reply(word: str, text: str = "") -> None:
    os.write(4, f"{word} {text[:4000]}".replace("\n", "\t").encode(errors="replace") + b"\n")


def describe(error: BaseException) -> str:
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == NAME]
    if isinstance(error, SyntaxError) and error.filename == NAME:
        line = "".join(TEXT.split("\n")[(error.lineno or 1) - 1 :][:1]).strip()
        return f"{NAME}:{error.lineno}: {type(error).__name__}: {error.msg}\n    {line}"
    place = f"{NAME}:{lines[-1]}: " if lines else ""
    return place + "".join(traceback.format_exception_only(type(error), error)).rstrip()


def report(word: str, error: BaseException) -> None:
    is_syntax = isinstance(error, SyntaxError)
    if isinstance(error, ModuleNotFoundError):
        reply("missing", f"the Python module {error.name}; install it for {sys.executable}")
    elif isinstance(error, PermissionError) and word == "invalid":
        reply("missing", f"something that it may not reach. {describe(error)}")
    elif isinstance(error, ImportError) and "relative import" in str(error):
        reply("missing", "other files of its package; take out the lines that use them")
    elif is_syntax and (
        re.search(r"^[^#\n]*\bprint +[^ (=\n]", TEXT, re.M) or (SEEMS_PYTHON_2 and "tabs" in str(error))
    ):
        reply("missing", PYTHON_2)
    elif SEEMS_PYTHON_2 and re.search(GONE_SINCE_2, str(error)):
        reply("missing", f"{PYTHON_2}. {describe(error)}")
    else:
        reply(word, describe(error))


def leniency() -> str:
    if not re.search(r"^[^#\n]*[\w)\]] */[ =]*[\w(]", TEXT, re.M):
        return ""
    if SEEMS_PYTHON_2:
        return "excuse is right in Python 2, where / divides whole numbers, but the judge runs Python 3: write // for /"
    return "hint It is right once each / is //. In Python 3, unlike Python 2, / gives a fraction even of whole numbers."


class WholeDivision(ast.NodeTransformer):
    def visit_Div(self, _: ast.Div) -> ast.AST:
        return ast.FloorDiv()


def parse() -> list[ast.stmt]:
    tree: Any
    first = next((line for line in TEXT.split("\n") if line.strip()[:1] not in ("", "#")), "")
    if first.startswith((" ", "\t")):
        # Indented as a whole, as when a method is pasted without its class.
        try:
            tree = ast.increment_lineno(ast.parse("if 1:\n" + TEXT, NAME), -1)
        except SyntaxError as error:
            error.lineno = (error.lineno or 2) - 1
            raise
        tree.body[:1] = tree.body[0].body
    else:
        tree = ast.parse(TEXT, NAME)
    return list((WholeDivision().visit(tree) if os.environ["DUNGEON_LENIENT"] else tree).body)


def redefinitions(body: list[ast.stmt]) -> Iterator[str]:
    seen = set()
    for node in body:
        if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            # Setters and overloads share their names on purpose.
            if node.name in seen and not re.search(
                "setter|register|overload", " ".join(map(ast.dump, node.decorator_list))
            ):
                yield f"{node.lineno} {node.name}\n"
            seen.add(node.name)
        if isinstance(node, ast.ClassDef):
            yield from redefinitions(node.body)


def run(body: list[ast.stmt], names: dict[str, Any]) -> None:
    exec(compile(ast.Module(body, []), NAME, "exec", __future__.annotations.compiler_flag), names)


def new_module(name: str, prelude: str) -> dict[str, Any]:
    module = sys.modules[name] = types.ModuleType(name)
    exec(prelude, vars(module))
    # Older solutions often differ from Python 3 by no more than these.
    vars(sys)["maxint"] = sys.maxsize
    vars(module).update(xrange=range, raw_input=input, __file__=NAME)
    return vars(module)


def solver(function: Callable[..., object]) -> "tuple[str, Solver] | None":
    """With the mark for its name, if it takes the map alone or with its sizes."""
    required = [name for name, given in inspect.signature(function).parameters.items() if given.default is given.empty]
    if len(required) == 1:
        return "", function
    if len(required) != 3:
        return None
    if re.fullmatch("[mnrc]|rows?", required[0], re.I):
        return "/sizes", lambda dungeon: function(len(dungeon), len(dungeon[0]), dungeon)
    return "/sizes", lambda dungeon: function(dungeon, len(dungeon), len(dungeon[0]))


def fresh(owner: type, name: str) -> Solver:
    """Each map gets a new object."""

    def call(dungeon: list[list[int]]) -> object:
        found = solver(getattr(owner(), name))
        return found[1](dungeon) if found else None

    return call


def is_own(value: object) -> bool:
    return getattr(value, "__module__", None) == MODULE


def methods(owner: type, prefix: str) -> Iterator[tuple[str, Solver]]:
    try:
        example = owner()
    except Exception:
        example = None
    for name, value in inspect.getmembers(owner, is_own):
        if isinstance(value, type) and value.__qualname__ == f"{owner.__qualname__}.{name}":
            yield from methods(value, f"{prefix}{name}.")
        elif example is not None and inspect.isroutine(value) and not name.startswith("__"):
            try:
                found = solver(getattr(example, name))
            except ValueError:
                continue
            if found:
                yield prefix + name + found[0], fresh(owner, name)
            elif len(parameters := inspect.signature(value).parameters) == 1 and "self" not in parameters:
                yield prefix + name, value  # a method without self can be called on its class


def candidates(names: dict[str, Any]) -> Iterator[tuple[str, Solver]]:
    own = {name: value for name, value in names.items() if is_own(value)}
    loose = {}
    for name, value in own.items():
        if isinstance(value, type):
            if value.__name__ == name and not hasattr(value, "assertEqual"):
                yield from methods(value, f"{name}.")
        elif inspect.isfunction(value) and value.__code__.co_varnames[:1] == ("self",):
            loose[name] = value
        elif inspect.isroutine(value) and not inspect.ismethod(value) and (found := solver(value)):
            yield name + found[0], found[1]
    yield from methods(type("Solution", (), loose), "")


def load() -> dict[str, Any]:
    body = parse()
    if renames := "".join(redefinitions(body)):
        with open(f"{WORK}/renames", "w") as file:
            file.write(renames)
        raise NameError("a name is defined twice")
    names = new_module(MODULE, PRELUDE)
    if not os.environ["DUNGEON_VERBOSE"]:
        names["print"] = lambda *_, **__: None
    if re.search(r"\bSorted(List|Dict|Set)\(", TEXT) and "class Sorted" not in TEXT:
        exec("from sortedcontainers import *", names)
    # The author's own tests, or a driver that wants input, may fail here without harm.
    errors = []
    for statement in body:
        try:
            run([statement], names)
        except (ImportError, SyntaxError):
            raise
        except BaseException as error:
            if isinstance(statement, (ast.Import, ast.ImportFrom)):
                raise
            if isinstance(error, PermissionError) and os.environ["DUNGEON_VERBOSE"]:
                refusals.append(f"{error}\n")
            errors.append(error)
    found: dict[str, Any] = dict(candidates(names))
    if READS_INPUT:
        found["main/program"] = None
    if errors and not found:
        raise errors[0]
    return found


def serve(choices: list[Any]) -> None:
    requests = os.fdopen(3, "rb")

    def read(count: int) -> list[int]:
        numbers = array.array("i")
        numbers.fromfile(requests, count)
        return numbers.tolist()

    solve = choices[read(1)[0]]
    while True:
        rows, cols = read(2)
        dungeon = [read(cols) for _ in range(rows)]
        os.write(1, "".join(refusals).encode(errors="replace"))
        try:
            answer = solve(dungeon)
            reply("answer", repr(answer) if isinstance(answer, str) else str(answer))
        except BaseException as error:
            report("crash", error)


def main() -> None:
    sys.setrecursionlimit(100_000)
    sys.path.append(FOLDER)
    sys.meta_path.append(Beside)
    warnings.simplefilter("ignore")
    if os.environ["DUNGEON_PROGRAM"]:
        del sys.argv[1:]
        try:
            run(parse(), new_module("__main__", "from typing import *"))
        except Exception as error:
            sys.exit(describe(error))
        return
    if os.environ["DUNGEON_VERBOSE"]:
        sys.stdout = io.TextIOWrapper(io.FileIO(1, "w"), "utf-8", "replace", write_through=True)
    reply("started", leniency())
    try:
        found = load()
    except BaseException as error:
        report("invalid", error)
        return
    reply("functions", " ".join(found))
    serve(list(found.values()))


main()
