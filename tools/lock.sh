#!/bin/sh
# Rewrite the lock files from pyproject.toml. Needs uv; pass --upgrade for newer versions.
set -eu
cd "$(dirname "$0")/.."
compile="uv pip compile pyproject.toml --universal --python-version 3.11 --generate-hashes"
$compile --quiet --no-header --group build --group dev -o requirements/dev.lock "$@"
$compile --quiet --no-header --no-annotate --group build -c requirements/dev.lock \
    -o requirements/play.lock "$@"
$compile --quiet --no-header --no-annotate --group build --group site -c requirements/dev.lock \
    -o requirements/site.lock "$@"
$compile --quiet --no-header --no-annotate --group package -c requirements/dev.lock \
    -o requirements/package.lock "$@"
