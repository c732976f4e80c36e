# shellcheck shell=bash
# The oldest Python that generated programs support, Pulumi's SDKs, and what the helpers import.
conda_install python=3.11 pip
conda/bin/python -m pip install --quiet --no-compile --disable-pip-version-check --root-user-action=ignore \
  --requirement "$DEFINITION/requirements.txt"
