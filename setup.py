"""Compiles the library into the Python module. The rest is in pyproject.toml."""

import re
from pathlib import Path

from setuptools import Extension, setup  # type: ignore[import]


def files(*patterns: str) -> list[str]:
    return sorted(str(path) for pattern in patterns for path in Path().glob(pattern))


groups = {name: patterns for name, *patterns in map(str.split, Path("sources.txt").read_text().splitlines())}

native = Extension(
    "dungeon._native",
    sources=files("apps/python/native/*.c", *groups["library"], *groups["posix"], *groups["views"]),
    depends=files("apps/python/native/*.h", "src/**/*.h", "features/**/*.h", "include/*.h"),
    include_dirs=["include", "src", "features"],
    define_macros=[("_XOPEN_SOURCE", "700"), ("_FILE_OFFSET_BITS", "64")],
    # As in CMake's release build, whatever Python itself was compiled with.
    extra_compile_args=["-std=c11", "-O3", "-g0", "-fno-wrapv", "-fvisibility=hidden", "-pthread"],
    extra_link_args=["-pthread"],
    py_limited_api=True,
)

setup(
    version=re.findall(r'define DUNGEON_VERSION "(.*)"', Path("include/dungeon.h").read_text())[0],
    ext_modules=[native],
    # build/ is CMake's.
    options={"build": {"build_base": "build-python"}, "bdist_wheel": {"py_limited_api": "cp311"}},
)
