# For the steps that drive a browser: builds the page and installs the tools. The lock makes those steps take turns.
# shellcheck shell=bash

scripts/need browser
exec {turn}>build/page.lock
flock "$turn"
make web WEB_FLAGS=-Werror
npm --prefix apps/web ci --ignore-scripts --no-audit --no-fund --loglevel=error
