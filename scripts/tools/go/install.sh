# shellcheck shell=bash
# The modules that generated Go programs require. Their files have other names here so that
# neither the go command nor the linter takes this folder for a module.
cp "$DEFINITION/programs.mod" go.mod
cp "$DEFINITION/programs.sum" go.sum
go mod download
