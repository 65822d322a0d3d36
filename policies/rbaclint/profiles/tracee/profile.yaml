version: 1
profiles:
  tracee:
    title: Tracee
    source: "aquasecurity/tracee: pkg/cmd/cobra/cobra.go, pkg/k8s/policy.go"
    method: read
    releases: [0.22.5, 0.24.1]
    images: [aquasec/tracee]
    daemon: [tracee]
    unless: {files: true}
    settings:
      files: {flags: [policy, p, events, e], repeats: true}
    needs:
      - {verbs: [list], resources: [policies.tracee.aquasec.com], scope: $cluster, level: optional, why: loading its policies}

  tracee-operator:
    title: Tracee operator
    source: "aquasecurity/tracee: cmd/tracee-operator/main.go, pkg/k8s/controller"
    method: read
    releases: [0.22.5, 0.24.1]
    programs: [tracee-operator]
    daemon: [tracee-operator]
    settings:
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: ecaf1259.my.domain, when: {elect: true}}
    watches:
      - resources: [policies.tracee.aquasec.com]
