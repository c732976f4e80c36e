# shellcheck shell=bash
helpers=emit/pulumi/python/helpers
sources=("$helpers" conformance/functions/testdata/*.py conformance/pulumi/testdata/*.py)
ruff check --no-cache --config "$helpers/pyproject.toml" --extend-select ANN,E501 --ignore ANN401 "${sources[@]}"
ruff format --no-cache --config "$helpers/pyproject.toml" --check "${sources[@]}"
pyright --warnings --pythonpath .tools/python/conda/bin/python "${sources[@]}"
