# shellcheck shell=bash
# A copy keeps node_modules out of the Go module.
copy=.tools/typescript-helpers/lint
rm -rf "$copy"
mkdir "$copy"
cp emit/pulumi/typescript/helpers/{*.ts,package.json,tsconfig.json,eslint.config.mjs} "$copy"
npm --prefix "$copy" run --silent lint
