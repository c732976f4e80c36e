# shellcheck shell=bash
# The helpers of generated Go programs are linted in the module that those programs are tested in.
config=$PWD/.golangci.yml
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp emit/pulumi/golang/_tf/*.go .tools/go/go.mod .tools/go/go.sum "$work"
cd "$work" && golangci-lint run --config "$config" .
