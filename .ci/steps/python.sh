#!/usr/bin/env bash
# Installs the module from a folder, from a git URL and from a wheel of its source archive, and uses each.
set -Eeuo pipefail
# shellcheck source=.ci/outside.sh
source .ci/outside.sh
export PIP_NO_INDEX=1 PIP_DISABLE_PIP_VERSION_CHECK=1 PYTHONDONTWRITEBYTECODE=1 CC="ccache gcc"

# Each way works in a clone and a virtual environment of its own, and then the clone goes.
install_by() (
    git clone -q "$DUNGEON_URL" "$HOME/$1/source"
    cd "$HOME/$1/source"
    eval "$(block "An environment" sh)"
    [ "$VIRTUAL_ENV" = "$HOME/$1/venv" ]
    "$1"
    rm -rf "$PWD"
)

folder() {
    follow "From the checkout"
}

url() {
    follow "From a git URL"
}

wheel() {
    python3 -c 'from setuptools import build_meta; build_meta.build_sdist("..")' >../sdist.log 2>&1
    python3 -m pip wheel -q --no-build-isolation -w .. ../dungeon-*.tar.gz
    python3 -m pip install -q ../dungeon-*-cp311-abi3-*.whl
}

# In turn, so that the later ways find the first one's compilations in the cache.
for way in folder url wheel; do
    install_by $way
done

cd "$HOME"
cp -r "$root/examples" .
for way in folder url wheel; do
    [[ $($way/venv/bin/python -c 'import dungeon; print(dungeon.__file__)') == "$HOME/$way/venv/"* ]]
    $way/venv/bin/python "$root/tests/docs/run_examples.py" "$root/docs/python.md"
done
(cd "$root/tests/apps/python" && "$HOME/wheel/venv/bin/python" -m unittest test_*.py)
same "$(nm --dynamic --defined-only --just-symbols wheel/venv/lib/*/site-packages/dungeon/_native.abi3.so)" PyInit__native

# A user's type checker sees the types. With --strict, an ignore that hides no error is itself an error.
cat >user.py <<'END'
import dungeon, numpy
health: int | None = dungeon.solve(numpy.zeros((2, 2)), start="top-right").health
cells: list[tuple[int, int]] | None = dungeon.solve([[1, "X"]], goal=(0, 1)).cells
dungeon.solve([[1]], start="middle")  # type: ignore[arg-type]
END
wheel/venv/bin/python -m mypy --strict --enable-incomplete-feature=Unpack --no-error-summary user.py
