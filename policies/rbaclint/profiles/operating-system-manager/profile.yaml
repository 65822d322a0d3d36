version: 1
profiles:
  kubermatic-operating-system-manager:
    title: Kubermatic Operating System Manager
    source: "kubermatic/operating-system-manager: cmd/osm-controller, pkg/controllers"
    method: read
    releases: [1.6.0, 1.11.3]
    images: [kubermatic/operating-system-manager]
    daemon: [osm-controller]
    when: {word: osm-controller}
    hidden_by: [remote]
    settings:
      remote: {flags: [worker-cluster-kubeconfig]}
      elect: {switch: true, flags: [leader-elect], fallback: "true"}
      home: {flags: [namespace], fallback: $own}
    election:
      - {name: operating-system-manager, scope: $home, when: {elect: true}}
    watches:
      - resources: [machinedeployments.cluster.k8s.io]
      - {resources: [operatingsystemprofiles.operatingsystemmanager.k8c.io], since: 1.6.0}
