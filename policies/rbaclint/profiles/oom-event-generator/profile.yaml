version: 1
profiles:
  oom-event-generator:
    title: OOM event generator
    source: "xing/kubernetes-oom-event-generator: src/controller"
    method: read
    releases: [1.0.0, 1.3.0]
    images: [kubernetes-oom-event-generator]
    watches:
      - resources: [pods]
      - {resources: [events], since: 1.1.0, long_standing: true}
    needs:
      - {verbs: [create], resources: [events], scope: $cluster, level: likely, why: reporting a kill}
