# shellcheck shell=bash
config=$PWD/.golangci.yml
status=0
for manifest in $(find . \( -name '.?*' -o -name node_modules -o -name testdata \) -prune -o -name go.mod -print | sort); do
  (cd "$(dirname "$manifest")" && golangci-lint run --config "$config" ./...) || status=1
done
exit "$status"
