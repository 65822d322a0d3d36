version: 1
profiles:
  dozzle:
    title: Dozzle
    source: "amir20/dozzle: main.go, internal/k8s"
    method: read
    releases: [8.12.13, 10.7.3]
    images: [dozzle]
    since: 8.12.13
    when: {mode: k8s}
    settings:
      mode: {flags: [mode], env: [DOZZLE_MODE]}
      scope: {flags: [namespace], env: [DOZZLE_NAMESPACE], repeats: true, fallback: $cluster, narrow: set DOZZLE_NAMESPACE to %s}
    watches:
      - {resources: [pods]}
    needs:
      - {verbs: [list], resources: [nodes], scope: $cluster, why: its check at start}
      - {verbs: [get], resources: [pods/log], scope: $scope, level: likely, why: showing logs}
      - {verbs: [list], resources: [pods.metrics.k8s.io], scope: $scope, level: likely, why: showing usage}
