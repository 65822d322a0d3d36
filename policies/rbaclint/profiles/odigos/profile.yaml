version: 1
profiles:
  odigos-autoscaler:
    title: Odigos autoscaler
    source: "odigos-io/odigos: autoscaler"
    method: read
    releases: [1.0.147, 1.35.1]
    images: [odigos-autoscaler]
    settings: &settings
      home: {env: [CURRENT_NS], fallback: odigos-system}
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: f681cfed.odigos.io, when: {elect: true}}
    watches:
      - {resources: [instrumentationconfigs.odigos.io]}
      - scope: $home
        resources: [collectorsgroups.odigos.io, destinations.odigos.io, processors.odigos.io, deployments.apps, secrets]

  odigos-instrumentor:
    title: Odigos instrumentor
    source: "odigos-io/odigos: instrumentor"
    method: read
    releases: [1.0.147, 1.35.1]
    images: [odigos-instrumentor]
    settings: *settings
    election:
      - {name: 201bdfa0.odigos.io, when: {elect: true}}
    watches:
      - resources:
          [instrumentationconfigs.odigos.io, sources.odigos.io, namespaces, pods, deployments.apps, daemonsets.apps,
           statefulsets.apps]
      - {resources: [collectorsgroups.odigos.io, instrumentationrules.odigos.io], scope: $home}

  odigos-scheduler:
    title: Odigos scheduler
    source: "odigos-io/odigos: scheduler"
    method: read
    releases: [1.0.147, 1.35.1]
    images: [odigos-scheduler]
    settings: *settings
    election:
      - {name: ce024640.odigos.io, when: {elect: true}}
    watches:
      - {resources: [instrumentationconfigs.odigos.io]}
      - {resources: [collectorsgroups.odigos.io, destinations.odigos.io, configmaps, secrets], scope: $home}

  odigos-odiglet:
    title: Odiglet
    source: "odigos-io/odigos: odiglet"
    method: read
    releases: [1.0.147, 1.35.1]
    images: [odigos-odiglet]
    daemon: [odiglet]
    unless: {word: init}
    watches:
      - {resources: [pods, instrumentationconfigs.odigos.io]}

  odigos-ui:
    title: Odigos UI
    source: "odigos-io/odigos: frontend/kube"
    method: read
    releases: [1.27.3, 1.35.1]
    images: [odigos-ui]
    since: 1.19.0
    watches:
      - level: likely
        resources:
          [instrumentationconfigs.odigos.io, sources.odigos.io, namespaces, pods, deployments.apps, daemonsets.apps,
           statefulsets.apps]
