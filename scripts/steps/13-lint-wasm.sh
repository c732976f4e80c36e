# shellcheck shell=bash
# The playground and the tests are checked against the package's built declarations.
scripts/build-wasm js
npm --prefix wasm run --silent lint
