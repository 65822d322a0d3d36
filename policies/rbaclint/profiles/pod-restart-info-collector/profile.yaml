version: 1
profiles:
  pod-restart-info-collector:
    title: Pod restart info collector
    source: "airwallex/k8s-pod-restart-info-collector: controller.go"
    method: read
    releases: [1.2.0, 1.4.0]
    images: [k8s-pod-restart-info-collector]
    watches:
      - {resources: [pods], level: likely}
    needs:
      - {verbs: [get], resources: [nodes, pods/log], scope: $cluster, level: likely, why: describing a restart}
      - {verbs: [list], resources: [events], scope: $cluster, level: likely, why: describing a restart}
