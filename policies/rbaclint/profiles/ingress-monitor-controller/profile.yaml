version: 1
profiles:
  ingress-monitor-controller:
    title: Ingress Monitor Controller
    source: "stakater/IngressMonitorController: cmd/main.go, internal/controller"
    method: read
    releases: [2.1.70, 2.2.12]
    images: [ingressmonitorcontroller]
    daemon: [manager]
    since: 2.0.0
    settings:
      scope: {env: [WATCH_NAMESPACE], fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s"}
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: 2bf90a83.stakater.com, when: {elect: true}}
    watches:
      - resources: [endpointmonitors.endpointmonitor.stakater.com]
