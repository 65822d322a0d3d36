version: 1
profiles:
  falco-metacollector:
    title: Falco k8s-metacollector
    source: "falcosecurity/k8s-metacollector: cmd/collector, collectors"
    method: read
    releases: [0.1.0, 0.1.1]
    images: [k8s-metacollector]
    daemon: [meta-collector]
    watches:
      - resources:
          [pods, namespaces, services, endpoints, replicationcontrollers, endpointslices.discovery.k8s.io,
           deployments.apps, replicasets.apps, daemonsets.apps]

  falco-talon:
    title: Falco Talon
    source: "falcosecurity/falco-talon: cmd/server.go, internal/kubernetes/client"
    method: read
    releases: [0.1.1, 0.3.0]
    images: [falco-talon]
    when: {word: server}
    settings:
      home: {env: [NAMESPACE], fallback: falco}
    election:
      - {name: falco-talon, scope: $home, condition: unless its configuration turns the election off}

  falco-operator:
    title: Falco Operator
    source: "falcosecurity/falco-operator: cmd/instance/main.go, controllers/instance"
    method: read
    releases: [0.1.0, 0.4.1]
    images: [falcosecurity/falco-operator]
    daemon: [manager]
    settings:
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: 1d54f32f.falcosecurity.dev, when: {elect: true}}
    watches:
      - resources: [falcos.instance.falcosecurity.dev]
      - since: 0.4.0
        resources:
          [components.instance.falcosecurity.dev, rulesfiles.artifact.falcosecurity.dev, plugins.artifact.falcosecurity.dev,
           configmaps, secrets, services, serviceaccounts, daemonsets.apps, deployments.apps, roles.rbac.authorization.k8s.io,
           rolebindings.rbac.authorization.k8s.io, clusterroles.rbac.authorization.k8s.io,
           clusterrolebindings.rbac.authorization.k8s.io]
