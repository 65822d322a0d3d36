version: 1
profiles:
  buildkite-agent-stack:
    title: Buildkite Agent Stack
    source: "buildkite/agent-stack-k8s: cmd/controller, internal/controller"
    method: read
    releases: [0.22.0, 0.47.0]
    images: [agent-stack-k8s/controller]
    daemon: [controller]
    config: file
    hidden_by: [moved]
    settings:
      file: {flags: [config, f], env: [CONFIG]}
      scope: {key: [namespace], fallback: default}
      moved: {flags: [namespace], env: [NAMESPACE]}
    watches:
      - resources: [jobs.batch, pods]
    needs:
      - {verbs: [create], resources: [jobs.batch], scope: $scope, why: running a job}
      - {verbs: [get, update], resources: [jobs.batch], scope: $scope, level: likely, why: ending a job}
      - {verbs: [get], resources: [secrets], scope: $scope, name: $any, level: likely, why: its agent token}
