version: 1
profiles:
  ocm-cluster-manager:
    title: Open Cluster Management's hub operator
    source: "open-cluster-management-io/ocm: pkg/operator/operators/clustermanager/options.go"
    method: read
    releases: [0.15.1, 1.3.1]
    images: [open-cluster-management/registration-operator, stolostron/registration-operator]
    daemon: [registration-operator]
    when: {word: hub}
    watches:
      - resources: [clustermanagers.operator.open-cluster-management.io, deployments.apps]
      - {resources: [secrets, configmaps], name: $any}

  ocm-klusterlet:
    title: Open Cluster Management's klusterlet operator
    source: "open-cluster-management-io/ocm: pkg/operator/operators/klusterlet/options.go"
    method: read
    releases: [0.15.1, 1.3.1]
    images: [open-cluster-management/registration-operator, stolostron/registration-operator]
    daemon: [registration-operator]
    when: {word: klusterlet}
    watches:
      - resources: [klusterlets.operator.open-cluster-management.io, deployments.apps, namespaces]
      - {resources: [secrets], name: $any}
