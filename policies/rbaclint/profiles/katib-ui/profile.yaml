version: 1
profiles:
  katib-ui:
    title: Katib UI
    source: "kubeflow/katib: pkg/ui/v1beta1"
    method: read
    releases: [0.16.0, 0.19.0]
    images: [katib-ui]
    needs:
      - verbs: [list]
        resources: [experiments.kubeflow.org, trials.kubeflow.org]
        scope: $anywhere
        level: likely
        why: showing experiments
