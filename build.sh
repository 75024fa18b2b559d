#!/bin/sh
# Usage: ./build.sh [build | serve | test | bench | survey | package]. The steps are in web/cmd/make.
set -eu
cd "$(dirname "$0")"
command -v go >/dev/null || { echo "build.sh needs Go: https://go.dev/dl/" >&2; exit 1; }
go build -o .cache/bin/ ./web/cmd/make
exec .cache/bin/make "$@"
