# shellcheck shell=bash
# Pulumi's TypeScript SDKs, the compiler, and the linters that come from npm.
cp "$DEFINITION/package.json" .
npm install --loglevel=error --ignore-scripts --no-audit --no-fund --prefer-offline
