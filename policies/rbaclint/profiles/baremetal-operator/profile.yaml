version: 1
profiles:
  baremetal-operator:
    title: Bare Metal Operator
    source: "metal3-io/baremetal-operator: main.go, internal/controller/metal3.io"
    method: read
    releases: [0.10.6, 0.13.2]
    images: [baremetal-operator]
    daemon: [baremetal-operator]
    settings:
      scope: {flags: [namespace], env: [WATCH_NAMESPACE], fallback: $cluster, narrow: pass --namespace=%s}
      elect: {flags: [enable-leader-election], switch: true}
    election:
      - {name: baremetal-operator, scope: $anywhere, when: {elect: true}}
    watches:
      - resources: [baremetalhosts.metal3.io, secrets]
      - {resources: [bmceventsubscriptions.metal3.io, hostfirmwaresettings.metal3.io], level: likely}
