version: 1
profiles:
  kubeai:
    title: KubeAI
    source: "substratusai/kubeai: internal/manager, internal/modelcontroller"
    method: read
    releases: [0.12.0, 0.21.0]
    images: [substratusai/kubeai]
    daemon: [manager]
    settings:
      scope: {env: [POD_NAMESPACE], fallback: $own}
    election:
      - {name: cc6bca10.substratus.ai, scope: $scope}
    watches:
      - resources: [models.kubeai.org, pods, persistentvolumeclaims, jobs.batch]
