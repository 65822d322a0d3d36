#!/usr/bin/env bash
# The GitHub Action's step. Its inputs arrive in the environment, and are never read as shell.
set -euo pipefail

sh "$GITHUB_ACTION_PATH/cmd/scripts/build.sh" "$RUNNER_TEMP/rbaclint"

rbaclint=$RUNNER_TEMP/rbaclint/rbaclint

arguments=()
if [ -n "$INPUT_NAMESPACE" ]; then arguments+=("--namespace=$INPUT_NAMESPACE"); fi

add_lines() {
	while read -r line; do
		if [ -n "$line" ]; then arguments+=("$line"); fi
	done <<<"$1"
}
add_lines "$INPUT_ARGS"
# With no PATH, check takes the config's paths, or else ".". It takes neither beside --cluster or a PATH among the args.
if [ -z "$INPUT_PATHS" ] && grep -Eq '^[[:space:]]*(--cluster|[^-[:space:]])' <<<"$INPUT_ARGS"; then INPUT_PATHS=.; fi
arguments+=(--)
add_lines "$INPUT_PATHS"

# A change in permissions exits 1, and is no failure. A diff that could not be made fails the step after the check.
diff_status=0
if [ -n "$INPUT_DIFF_BASE" ]; then
	shared=()
	for argument in "${arguments[@]}"; do
		if [ "${argument%%=*}" != --notes ]; then shared+=("$argument"); fi
	done
	"$rbaclint" diff --output=markdown "--base=$INPUT_DIFF_BASE" "${shared[@]}" >>"$GITHUB_STEP_SUMMARY" || diff_status=$?
fi

if [ -n "$INPUT_OUTPUT_FILE" ]; then exec >"$INPUT_OUTPUT_FILE"; fi
"$rbaclint" check "--output=$INPUT_OUTPUT" ${INPUT_FAIL_ON:+"--fail-on=$INPUT_FAIL_ON"} "${arguments[@]}"
if [ "$diff_status" -gt 1 ]; then exit "$diff_status"; fi
