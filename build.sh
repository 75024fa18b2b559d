#!/bin/sh
# ./build.sh help lists the commands. Their steps are in web/build/make.
set -eu
cd "$(dirname "$0")"
command -v go >/dev/null || { echo "build.sh needs Go: https://go.dev/dl/" >&2; exit 1; }
# The relinker knows the layout of one Go's output, and Go alone would take any later one. It fetches this one if need be.
export GOTOOLCHAIN="${GOTOOLCHAIN:-$(awk '$1 == "toolchain" { printf "%s", $2 }' go.mod | tr -d '\r')}"
# With one set of flags, the build, the linters and the tests compile each package once.
GOFLAGS="$(go env GOFLAGS) -trimpath"
export GOFLAGS CGO_ENABLED=0
go build -o .cache/bin/ ./web/build/make
exec .cache/bin/make "$@"
