version: 1
profiles:
  node-maintenance-operator:
    title: Node Maintenance Operator
    source: "medik8s/node-maintenance-operator: main.go, controllers"
    method: read
    releases: [0.17.0, 0.20.1]
    images: [medik8s/node-maintenance-operator]
    daemon: [manager]
    settings:
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: 135b1886.medik8s.io, when: {elect: true}}
    watches:
      - resources: [nodemaintenances.nodemaintenance.medik8s.io]

  self-node-remediation:
    title: Self Node Remediation
    source: "medik8s/self-node-remediation: cmd/main.go, internal/controller"
    method: read
    releases: [0.9.0, 0.13.0]
    images: [self-node-remediation-operator]
    daemon: [manager]
    settings:
      elect: {switch: true, flags: [leader-elect]}
      manages: {switch: true, flags: [is-manager]}
    election:
      - {name: 547f6cb6.medik8s.io, when: {elect: true}}
    watches:
      - resources: [selfnoderemediations.self-node-remediation.medik8s.io]
      - resources: [selfnoderemediationconfigs.self-node-remediation.medik8s.io, daemonsets.apps]
        when: {manages: true}
