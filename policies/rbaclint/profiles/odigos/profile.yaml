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
      - {resources: [instrumentationconfigs.odigos.io], since: 1.0.140, long_standing: true}
      - {resources: [collectorsgroups.odigos.io, destinations.odigos.io, deployments.apps], scope: $home}
      - {resources: [processors.odigos.io], scope: $home, since: 1.0.32, long_standing: true}
      - {resources: [secrets], scope: $home, since: 1.0.78, long_standing: true}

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
      - {resources: [namespaces, deployments.apps, daemonsets.apps, statefulsets.apps]}
      - {resources: [instrumentationconfigs.odigos.io], since: 1.0.140, long_standing: true}
      - {resources: [sources.odigos.io], since: 1.0.144, long_standing: true}
      # Between these, no controller watches pods, and its cache does so only on first use.
      - {resources: [pods], since: 1.0.147, before: 1.1.0}
      - {resources: [pods], since: 1.1.0, before: 1.16.0, level: likely}
      - {resources: [pods], since: 1.16.0, long_standing: true}
      - {resources: [collectorsgroups.odigos.io], scope: $home}
      - {resources: [instrumentationrules.odigos.io], scope: $home, since: 1.0.100, long_standing: true}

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
      - {resources: [instrumentationconfigs.odigos.io], since: 1.0.114, long_standing: true}
      - {resources: [collectorsgroups.odigos.io], scope: $home}
      - {resources: [configmaps], scope: $home, since: 1.0.117, long_standing: true}
      - {resources: [secrets], scope: $home, since: 1.0.144, long_standing: true}
      # This watch went and came back.
      - {resources: [destinations.odigos.io], scope: $home, before: 1.0.192}
      - {resources: [destinations.odigos.io], scope: $home, since: 1.6.0, long_standing: true}

  odigos-odiglet:
    title: Odiglet
    source: "odigos-io/odigos: odiglet"
    method: read
    releases: [1.0.147, 1.35.1]
    images: [odigos-odiglet]
    daemon: [odiglet]
    unless: {word: init}
    watches:
      - {resources: [pods]}
      - {resources: [instrumentationconfigs.odigos.io], since: 1.0.82, long_standing: true}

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
