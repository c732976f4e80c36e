# shellcheck shell=bash
# Chromium is a system package. It is installed only for root on Debian, as in CI.
if [[ -z ${CHROMIUM:-} ]] && ! command -v chromium chromium-browser google-chrome >/dev/null; then
  if ((EUID != 0)) || ! command -v apt-get >/dev/null; then
    echo "The playground's tests need Chromium. Put it on the PATH, or set CHROMIUM to its path." >&2
    exit 1
  fi
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends chromium >/dev/null
fi
scripts/build-wasm playground
wasm/node_modules/.bin/playwright test --config wasm/playground
