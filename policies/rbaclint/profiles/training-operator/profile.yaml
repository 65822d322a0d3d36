version: 1
profiles:
  training-operator:
    title: Kubeflow Training Operator
    source: "kubeflow/training-operator: cmd/training-operator.v1, pkg/controller.v1"
    method: read
    releases: [1.7.0, 1.9.0]
    images: [kubeflow/training-operator, training-v1/training-operator]
    daemon: [manager]
    settings:
      scope: {flags: [namespace], env: [KUBEFLOW_NAMESPACE], fallback: $cluster, narrow: "pass --namespace=%s"}
      chosen: {flags: [enable-scheme]}
    watches:
      - resources: [pods]
      - {resources: [pytorchjobs.kubeflow.org, services], when: {chosen: false}}
