name: rbaclint
description: Find the Kubernetes Forbidden error in manifests, charts and kustomizations before the deploy.
branding:
  icon: unlock
  color: blue
inputs:
  paths:
    description: Files, folders, charts or kustomizations, one a line. If empty, the paths of .rbaclint.yaml, or else the whole repository.
    default: ""
  namespace:
    description: Where objects without a namespace go. Inferred if empty.
    default: ""
  fail-on:
    description: The least severity that fails the step (error, warning or never). If empty, the failOn of .rbaclint.yaml, or else error.
    default: ""
  output:
    description: The format (github, text, json, sarif or junit).
    default: github
  output-file:
    description: A file to write the result to, in place of the log.
    default: ""
  diff-base:
    description: A git revision. The permissions lost and gained since then are written to the job summary.
    default: ""
  args:
    description: Further arguments of `rbaclint check`, one a line.
    default: ""
runs:
  using: composite
  steps:
    - uses: actions/setup-go@v5
      with:
        go-version-file: ${{ github.action_path }}/go.mod
        # Its key would be this action's go.sum, which lies outside the workspace that setup-go hashes.
        cache: false
    - shell: bash
      run: bash "$GITHUB_ACTION_PATH/cmd/scripts/action.sh"
      env:
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_NAMESPACE: ${{ inputs.namespace }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_OUTPUT: ${{ inputs.output }}
        INPUT_OUTPUT_FILE: ${{ inputs.output-file }}
        INPUT_DIFF_BASE: ${{ inputs.diff-base }}
        INPUT_ARGS: ${{ inputs.args }}
