version: 1
profiles:
  # It leads for life, with a ConfigMap that its pod owns.
  chaosblade-operator:
    title: ChaosBlade operator
    source: "chaosblade-io/chaosblade-operator: cmd/manager, pkg/controller"
    method: read
    releases: [1.5.0, 1.8.0]
    images: [chaosblade-operator, chaosblade-operator-arm64]
    daemon: [chaosblade-operator]
    election: []
    needs:
      - {verbs: [get], resources: [pods], name: $any, level: likely, why: becoming the leader}
      - {verbs: [get], resources: [configmaps], name: chaosblade-operator-lock, level: likely, why: becoming the leader}
      - {verbs: [create], resources: [configmaps], level: likely, why: becoming the leader}
    watches:
      - {resources: [chaosblades.chaosblade.io], scope: $cluster}
