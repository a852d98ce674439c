#!/usr/bin/env bash
# Example inputs that are kept outside the project. Skipped where they are not at hand.
set -euo pipefail
[ -d ../shared/cases ] || exit 77
python3 ../shared/check-cases build/dungeon ../shared/cases/{public,inputs,pastes,new/documents}.jsonl
