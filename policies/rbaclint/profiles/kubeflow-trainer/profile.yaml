version: 1
profiles:
  kubeflow-trainer:
    title: Kubeflow Trainer
    source: "kubeflow/trainer: pkg/controller"
    method: read
    releases: [2.0.1, 2.3.0]
    images: [trainer-controller-manager]
    daemon: [manager]
    watches:
      - resources:
          [trainjobs.trainer.kubeflow.org, trainingruntimes.trainer.kubeflow.org,
           clustertrainingruntimes.trainer.kubeflow.org]
