version: 1
profiles:
  katib:
    title: Katib controller
    source: "kubeflow/katib: cmd/katib-controller, pkg/controller.v1beta1"
    method: read
    releases: [0.17.0, 0.19.0]
    images: [katib-controller]
    daemon: [katib-controller]
    watches:
      - resources:
          [experiments.kubeflow.org, trials.kubeflow.org, suggestions.kubeflow.org, deployments.apps, services,
           persistentvolumeclaims]
