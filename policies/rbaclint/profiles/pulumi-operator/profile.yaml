version: 1
profiles:
  pulumi-operator:
    title: Pulumi Kubernetes Operator
    source: "pulumi/pulumi-kubernetes-operator: operator/cmd, operator/internal/controller"
    method: read
    releases: [2.1.0, 2.9.0]
    images: [pulumi-kubernetes-operator]
    daemon: [manager]
    since: 2.0.0
    # The same image holds the agent of each workspace.
    unless: {word: [serve, init]}
    settings:
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: operator.pulumi.com, when: {elect: true}}
    watches:
      - resources:
          [stacks.pulumi.com, programs.pulumi.com, workspaces.auto.pulumi.com, updates.auto.pulumi.com,
           statefulsets.apps]
