#!/usr/bin/env bash
# Example inputs that are kept outside the project, where they are at hand.
set -euo pipefail
if [ -f ../shared/check-cases ]; then
    python3 ../shared/check-cases build/dungeon ../shared/cases/public.jsonl ../shared/cases/inputs.jsonl
else
    echo "no outside cases here"
fi
