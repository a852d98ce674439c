#!/usr/bin/env bash
# Builds the page, checks all JavaScript, and drives the page in Chromium beside the command in build/.
set -euo pipefail
# shellcheck source=.ci/page.sh
source .ci/page.sh
.ci/tidy -p apps/web apps/web/*.c src/os/wasm/*.c
npm --prefix apps/web run --silent check
DUNGEON_BROWSER=chromium node --test-reporter=spec tests/apps/web/all.mjs
