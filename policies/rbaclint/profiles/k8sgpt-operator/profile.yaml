version: 1
profiles:
  k8sgpt-operator:
    title: K8sGPT Operator
    source: "k8sgpt-ai/k8sgpt-operator: cmd/main.go, internal/controller"
    method: read
    releases: [0.1.7, 0.2.27]
    images: [k8sgpt-operator]
    daemon: [manager]
    settings:
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: ea9c19f7.k8sgpt.ai, when: {elect: true}}
    watches:
      - resources: [k8sgpts.core.k8sgpt.ai]
      - {resources: [mutations.core.k8sgpt.ai], since: 0.2.7}
