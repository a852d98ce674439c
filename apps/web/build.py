"""Builds the page as one file: build.py OUTPUT [CLANG_FLAG...]"""

import base64
import hashlib
import os
import subprocess
import sys
import tempfile
from pathlib import Path

WEB = Path(__file__).resolve().parent
ROOT = WEB.parents[1]


def compile_library(target: Path, flags: list[str]) -> None:
    groups = {name: patterns for name, *patterns in map(str.split, (ROOT / "sources.txt").read_text().splitlines())}
    patterns = ["apps/web/*.c", *groups["library"], *groups["wasm"], *groups["views"], *groups["generate"]]
    sources = sorted(path for pattern in patterns for path in ROOT.glob(pattern))
    # With the stack first in memory, overflowing it traps instead of overwriting data.
    linking = "-Wl,--export=malloc,--export=free,--strip-all,--stack-first,-z,stack-size=1048576"
    command = [os.environ.get("CLANG", "clang"), "@compile_flags.txt", "-Os", "-mexec-model=reactor", linking, *flags]
    subprocess.run([*command, "-o", target, *sources], cwd=WEB, check=True)


def bundle_script(library_folder: str) -> str:
    command = ["esbuild", "main.js", "--bundle", "--log-level=warning", "--loader:.wasm=binary", "--loader:.csv=text"]
    environment = {**os.environ, "NODE_PATH": library_folder}
    return subprocess.check_output([*command, "--minify"], cwd=WEB / "page", env=environment, encoding="utf-8")


def policy_source(text: str) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()


def assemble(script: str) -> str:
    style = "".join((WEB / "page" / name).read_text(encoding="utf-8") for name in ("style.css", "grid.css"))
    page = (WEB / "page/index.html").read_text(encoding="utf-8")
    for mark, text in {
        "{script}": policy_source(script),
        "{style}": policy_source(style),
        "<style></style>": f"<style>{style}</style>",
        "<script></script>": f"<script>{script}</script>",
    }.items():
        page = page.replace(mark, text, 1)
    return page


def main() -> None:
    output = Path(sys.argv[1]).resolve()
    output.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=output.parent) as scratch:
        compile_library(Path(scratch, "dungeon.wasm"), sys.argv[2:])
        page = Path(scratch, output.name)
        page.write_text(assemble(bundle_script(scratch)), encoding="utf-8")
        page.replace(output)
    print(f"Open {output.as_uri()}")


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as failure:
        sys.exit(f"{failure.cmd[0]} failed")
