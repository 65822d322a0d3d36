version: 1
profiles:
  kuberhealthy:
    title: Kuberhealthy
    source: "kuberhealthy/kuberhealthy: cmd/kuberhealthy, internal/kuberhealthy"
    method: read
    releases: [3.0.0, 3.0.13]
    images: [kuberhealthy/kuberhealthy]
    since: 3.0.0
    settings:
      elect: {env: [KH_LEADER_ELECTION_ENABLED], fallback: "true"}
      lock: {env: [KH_LEADER_ELECTION_NAME], fallback: kuberhealthy-controller}
      home: {env: [KH_LEADER_ELECTION_NAMESPACE], fallback: $own}
    election:
      - {name: $lock, scope: $home, when: {elect: true}}
    watches:
      - {resources: [healthchecks.kuberhealthy.github.io]}
    needs:
      - {verbs: [create], resources: [pods], scope: $anywhere, level: likely, why: running a check}

  kuberhealthy-legacy:
    title: Kuberhealthy
    source: "kuberhealthy/kuberhealthy: cmd/kuberhealthy, pkg/masterCalculation, pkg/checks/external"
    method: read
    releases: [2.5.0, 2.7.1]
    images: [kuberhealthy/kuberhealthy]
    since: 2.0.0
    before: 3.0.0
    watches:
      - {resources: [khstates.comcast.github.io, khjobs.comcast.github.io], before: 2.8.0-alpha}
      - {resources: [pods], scope: $own, why: choosing its leader}
    needs:
      - {verbs: [create], resources: [pods], scope: $anywhere, level: likely, why: running a check}
