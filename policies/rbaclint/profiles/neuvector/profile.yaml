version: 1
profiles:
  neuvector-controller:
    title: NeuVector controller
    source: "neuvector/neuvector: controller/orch.go"
    method: read
    releases: [5.4.1, 5.6.0]
    images: [neuvector/controller]
    daemon: [monitor]
    needs:
      - {verbs: [watch], resources: [nodes, namespaces, pods, services], scope: $cluster, why: its view of the cluster}
      - verbs: [watch]
        resources:
          [customresourcedefinitions.apiextensions.k8s.io, validatingwebhookconfigurations.admissionregistration.k8s.io,
           clusterroles.rbac.authorization.k8s.io, clusterrolebindings.rbac.authorization.k8s.io]
        scope: $cluster
        level: likely
        why: its view of the cluster
