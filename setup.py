"""Compiles the library into the Python module. The rest is in pyproject.toml."""

import os
import re
import sys
import sysconfig
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import setuptools
from setuptools.command.build_ext import build_ext


def files(*patterns: str) -> list[str]:
    return sorted(path.as_posix() for pattern in patterns for path in Path().glob(pattern))


class BuildExtension(build_ext):  # type: ignore[misc]
    """The flags of CMake's release build, whatever Python itself was compiled with, and all processors."""

    def build_extension(self, extension: setuptools.Extension) -> None:
        if self.compiler.compiler_type == "msvc":
            extension.extra_compile_args = ["/std:c11", "/utf-8", "/D_CRT_SECURE_NO_WARNINGS"]
        else:
            extension.extra_compile_args = ["-std=c11", "-O3", "-g0", "-fno-wrapv", "-fvisibility=hidden"]
            if os.name != "nt":
                extension.extra_compile_args.append("-pthread")
                extension.extra_link_args = ["-pthread"]
            elif "clang" not in self.compiler.compiler_so[0]:
                # GCC spills AVX registers to a stack that Windows aligns to only 16 bytes.
                extension.extra_compile_args.append("-Wa,-muse-unaligned-vector-move")
        compile_all: Callable[..., list[str]] = self.compiler.compile

        def compile_in_parallel(sources: list[str], **keywords: object) -> list[str]:
            objects = compile_all(sources[:1], **keywords)  # the first call sets the compiler up
            with ThreadPoolExecutor(min(os.cpu_count() or 1, 8)) as pool:
                for more in pool.map(lambda source: compile_all([source], **keywords), sources[1:]):
                    objects += more
            return objects

        self.compiler.compile = compile_in_parallel
        super().build_extension(extension)


groups = {name: patterns for name, *patterns in map(str.split, Path("sources.txt").read_text("utf-8").splitlines())}
system = "windows" if os.name == "nt" else "posix"

# Free-threaded Python has no stable ABI, and on Windows its headers do not say that it is free-threaded.
stable_abi = not sysconfig.get_config_var("Py_GIL_DISABLED")
macros = [("Py_LIMITED_API", "0x030B0000") if stable_abi else ("Py_GIL_DISABLED", "1")]
if sys.platform.startswith(("linux", "gnu", "cygwin")):
    # Other systems show all that they have, and these would hide some of it.
    macros += [("_XOPEN_SOURCE", "700"), ("_FILE_OFFSET_BITS", "64")]

native = setuptools.Extension(
    "dungeon._native",
    sources=files("apps/python/native/*.c", *groups["library"], *groups[system], *groups["views"], *groups["generate"]),
    depends=files("apps/python/native/*.h", "src/**/*.h", "features/**/*.h", "include/*.h"),
    include_dirs=["include", "src", "features"],
    define_macros=macros,
    py_limited_api=stable_abi,
)

# Before version 77, setuptools knows no SPDX expression.
license_field = "license_expression" if int(setuptools.__version__.split(".")[0]) >= 77 else "license"

setuptools.setup(
    version=re.findall(r'define DUNGEON_VERSION "(.*)"', Path("include/dungeon.h").read_text("utf-8"))[0],
    ext_modules=[native],
    cmdclass={"build_ext": BuildExtension},
    # build/ is CMake's.
    options={"build": {"build_base": "build-python"}, "bdist_wheel": {"py_limited_api": stable_abi and "cp311"}},
    **{license_field: "MIT"},
)
