#!/bin/sh
# Builds the checkout that holds this script into the folder $1, which is an absolute path.
set -eu
if ! command -v go >/dev/null; then
	echo "rbaclint is built from source, and Go is not on PATH" >&2
	exit 2
fi
cd "$(dirname "$0")/../.."
CGO_ENABLED=0 GOWORK=off go build -o "$1/" ./cmd/rbaclint || exit 2
