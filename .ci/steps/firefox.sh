#!/usr/bin/env bash
# Drives the page in Firefox.
set -euo pipefail
scripts/need firefox
# shellcheck source=.ci/page.sh
source .ci/page.sh
DUNGEON_BROWSER=firefox-esr node --test-reporter=spec tests/apps/web/all.mjs
