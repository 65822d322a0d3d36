version: 1
profiles:
  oom-event-generator:
    title: OOM event generator
    source: "xing/kubernetes-oom-event-generator 17d8f56: src/controller"
    method: read
    images: [kubernetes-oom-event-generator]
    watches:
      - {resources: [pods, events]}
    needs:
      - {verbs: [create], resources: [events], scope: $cluster, level: likely, why: reporting a kill}
