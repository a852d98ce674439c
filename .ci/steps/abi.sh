#!/usr/bin/env bash
# The shared library keeps its recorded ABI, and the check itself can tell a break from growth.
set -euo pipefail
packaging/abi.py
/usr/bin/python3 -B tests/packaging/abi_cases.py
