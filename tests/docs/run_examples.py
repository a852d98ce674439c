"""Runs the Python examples of a page, as `python -m doctest PAGE` does, but fails if the page has none."""

import doctest
import sys

failed, attempted = doctest.testfile(sys.argv[1], module_relative=False, encoding="utf-8")
sys.exit(f"{failed} of {attempted} examples failed" if failed or not attempted else 0)
