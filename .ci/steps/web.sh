#!/usr/bin/env bash
# Builds the page, checks all JavaScript, and drives the page in Chromium and Firefox beside the command in build/.
set -euo pipefail
scripts/need browser
make web WEB_FLAGS=-Werror
clang-tidy --quiet -p apps/web apps/web/*.c src/os/wasm/*.c 2>&1 | { grep -v 'warnings\? generated' || true; }
npm --prefix apps/web ci --ignore-scripts --no-audit --no-fund --loglevel=error
npm --prefix apps/web run --silent check
# One process for each browser, since starting one takes longer than most tests.
DUNGEON_BROWSER=firefox-esr node --test-reporter=spec tests/apps/web/all.mjs >build/firefox.log 2>&1 &
status=0
DUNGEON_BROWSER=chromium node --test-reporter=spec tests/apps/web/all.mjs || status=1
wait $! || status=1
echo "In Firefox:"
cat build/firefox.log
exit "$status"
