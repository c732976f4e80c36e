# shellcheck shell=bash
scripts/build-wasm js
# One at a time, as packing builds the package again.
node --test --test-concurrency=1 wasm/js/test/*.test.mjs
