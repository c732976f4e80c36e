# shellcheck shell=bash
find .ci scripts -type f \( -name '*.sh' -o ! -name '*.*' \) -exec shellcheck {} +
