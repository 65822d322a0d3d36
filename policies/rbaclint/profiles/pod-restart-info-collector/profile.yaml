version: 1
profiles:
  # Single files were read, of no known release, so nothing is more than likely.
  pod-restart-info-collector:
    title: Pod restart info collector
    source: "airwallex/k8s-pod-restart-info-collector 007bfc7: controller.go"
    method: read
    images: [k8s-pod-restart-info-collector]
    watches:
      - {resources: [pods], level: likely}
    needs:
      - {verbs: [get], resources: [nodes, pods/log], scope: $cluster, level: likely, why: describing a restart}
      - {verbs: [list], resources: [events], scope: $cluster, level: likely, why: describing a restart}
