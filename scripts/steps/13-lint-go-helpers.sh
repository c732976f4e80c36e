# shellcheck shell=bash
# The helpers of generated Go programs are linted in the module that those programs are tested in.
config=$PWD/.golangci.yml
work=$PWD/.tools/go-helpers
rm -rf "$work"
mkdir "$work"
cp emit/pulumi/golang/_tf/*.go .tools/go/go.mod .tools/go/go.sum "$work"
cd "$work" && golangci-lint run --config "$config" .
