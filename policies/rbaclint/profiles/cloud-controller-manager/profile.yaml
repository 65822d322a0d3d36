version: 1
profiles:
  aws-cloud-controller-manager:
    title: AWS cloud controller manager
    source: "kubernetes/cloud-provider-aws: pkg/providers/v1; kubernetes/cloud-provider v0.36.2: app, options"
    method: read
    releases: [1.36.1]
    images: [provider-aws/cloud-controller-manager]
    daemon: [aws-cloud-controller-manager]
    hidden_by: [remote]
    settings:
      remote: {flags: [master]}
      chosen: {flags: [controllers]}
      elect: {switch: true, flags: [leader-elect], fallback: "true"}
      lock: {flags: [leader-elect-resource-name], fallback: cloud-controller-manager}
      home: {flags: [leader-elect-resource-namespace], fallback: kube-system}
    election:
      - {name: $lock, scope: $home, when: {elect: true}}
    watches:
      - resources: [nodes]
      - {resources: [services], when: {chosen: false}}
