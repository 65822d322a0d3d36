#!/usr/bin/env bash
# The GitHub Action's step. Its inputs arrive in the environment, and are never read as shell.
set -euo pipefail

sh "$GITHUB_ACTION_PATH/cmd/scripts/build.sh" "$RUNNER_TEMP/rbaclint"

command=("$RUNNER_TEMP/rbaclint/rbaclint" check "--output=$INPUT_OUTPUT" "--fail-on=$INPUT_FAIL_ON")
if [ -n "$INPUT_NAMESPACE" ]; then command+=("--namespace=$INPUT_NAMESPACE"); fi

add_lines() {
	while read -r line; do
		if [ -n "$line" ]; then command+=("$line"); fi
	done <<<"$1"
}
add_lines "$INPUT_ARGS"
command+=(--)
add_lines "$INPUT_PATHS"

if [ -n "$INPUT_OUTPUT_FILE" ]; then exec >"$INPUT_OUTPUT_FILE"; fi
exec "${command[@]}"
