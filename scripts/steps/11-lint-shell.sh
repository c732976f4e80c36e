# shellcheck shell=bash
shellcheck .ci/run scripts/test scripts/install-tools scripts/steps/*.sh scripts/tools/*/install.sh
