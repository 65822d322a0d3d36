version: 1
profiles:
  checkmk-cluster-collector:
    title: Checkmk cluster collector
    source: "Checkmk/checkmk_kube_agent: src/checkmk_kube_agent/api.py"
    method: read
    releases: [1.6.0, 1.11.0]
    images: [checkmk/kubernetes-collector]
    when: {word: checkmk-cluster-collector}
    needs:
      - {verbs: [create], resources: [tokenreviews.authentication.k8s.io], why: checking who sends and reads metrics}
