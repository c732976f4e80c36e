# shellcheck shell=bash
# What the TypeScript helpers import, and their linters. The two files are links to the helpers' own.
cp "$DEFINITION/package.json" "$DEFINITION/package-lock.json" .
npm ci --loglevel=error --ignore-scripts --no-audit --no-fund --prefer-offline
