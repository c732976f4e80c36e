# shellcheck shell=bash
# CDK for Terraform and its provider bindings, to synthesize the stacks that the tests convert.
cp "$DEFINITION/package.json" .
npm install --loglevel=error --ignore-scripts --no-audit --no-fund --prefer-offline
