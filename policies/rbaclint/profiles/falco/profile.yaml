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

  # Up to 0.36 it can ask the API for metadata itself. Later releases leave that to k8s-metacollector.
  falco-metadata:
    title: Falco
    source: "falcosecurity/falco: userspace/falco (init_clients.cpp); falcosecurity/libs 0.13.4: userspace/libsinsp/k8s.cpp"
    method: read
    releases: [0.33.1, 0.36.2]
    images: &falco [falcosecurity/falco, falco-no-driver, falco-distroless]
    before: 0.37.0
    when: {api: true}
    settings:
      api: &api {flags: [k8s-api, k], env: [FALCO_K8S_API]}
    watches:
      - {resources: [nodes, namespaces, pods, replicationcontrollers, services], level: likely, why: its metadata}

  falco:
    title: Falco
    source: "falcosecurity/falco: userspace/falco, docker"
    method: read
    releases: [0.33.1, 0.37.0, 0.44.1]
    images: *falco
    unless: {api: true, home: true}
    settings:
      api: *api
      home: &home {env: [FALCOCTL_DRIVER_CONFIG_NAMESPACE]}
    no_requests: true

  # Its script goes on after a denial, and Falco then starts with a driver that may not have been loaded.
  falco-driver-loader:
    title: Falco driver loader
    source: &loader "falcosecurity/falco: docker/driver-loader; falcosecurity/falcoctl: cmd/driver/config"
    method: read
    releases: [0.38.0, 0.39.0, 0.44.1]
    images: &loaders [falco-driver-loader, falco-driver-loader-legacy]
    since: 0.38.0
    when: {home: true}
    settings:
      home: *home
      map: {env: [FALCOCTL_DRIVER_CONFIG_CONFIGMAP], fallback: $any}
    needs:
      - {verbs: [get], resources: [configmaps], scope: $home, name: $map, since: 0.39.0, level: likely, why: choosing a driver}
      - {verbs: [list], resources: [configmaps], scope: $home, before: 0.39.0, level: likely, why: choosing a driver}
      - {verbs: [update], resources: [configmaps], scope: $home, name: $any, before: 0.39.0, level: likely,
         why: recording the driver that it chose}

  falco-driver-loader-local:
    title: Falco driver loader
    source: *loader
    method: read
    releases: [0.37.1, 0.44.1]
    images: *loaders
    unless: {home: true}
    settings:
      home: *home
    no_requests: true

  falcoctl:
    title: falcoctl
    source: "falcosecurity/falcoctl: cmd, of which only driver/config has a client"
    method: read
    releases: [0.7.0, 0.13.0]
    images: [falcoctl]
    when: {word: artifact}
    no_requests: true
