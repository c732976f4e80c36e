# shellcheck shell=bash
conda_install golangci-lint=2.12.2 ruff=0.16.9 shellcheck=0.11.0
