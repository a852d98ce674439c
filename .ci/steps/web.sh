#!/usr/bin/env bash
# Builds the page, checks all JavaScript, and drives the page in Chromium beside the command in build/.
set -euo pipefail
scripts/need browser
make web WEB_FLAGS=-Werror
clang-tidy --quiet -p apps/web apps/web/*.c 2>&1 | { grep -v 'warnings\? generated' || true; }
npm --prefix apps/web ci --ignore-scripts --no-audit --no-fund --loglevel=error
npm --prefix apps/web run --silent check
node --test --test-concurrency=1 tests/apps/web/*.test.mjs
