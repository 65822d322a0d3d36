version: 1
profiles:
  opentelemetry-operator:
    title: OpenTelemetry Operator
    source: "open-telemetry/opentelemetry-operator: internal/config, internal/controllers"
    method: read
    releases: [0.103.0, 0.158.0]
    images: [opentelemetry-operator]
    daemon: [manager]
    hidden_by: [config]
    unless: {word: webhook-server}
    settings:
      scope: {flags: [watch-namespace], env: [WATCH_NAMESPACE], fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s"}
      config: {flags: [config-file]}
      # With this it starts without the collector's CRD, and then without its controller.
      optional: {switch: true, flags: [ignore-missing-collector-crds], env: [IGNORE_MISSING_COLLECTOR_CRDS]}
      elect: {switch: true, flags: [enable-leader-election], env: [ENABLE_LEADER_ELECTION]}
    election:
      - {name: 9f7554c3.opentelemetry.io, when: {elect: true}}
    watches:
      - resources:
          [opentelemetrycollectors.opentelemetry.io, configmaps, serviceaccounts, services, deployments.apps,
           daemonsets.apps, statefulsets.apps, horizontalpodautoscalers.autoscaling, poddisruptionbudgets.policy]
        when: {optional: false}
      - {resources: [ingresses.networking.k8s.io], since: 0.95.0, when: {optional: false}}
      - {resources: [persistentvolumeclaims], since: 0.95.0, before: 0.108.0}
      - {resources: [persistentvolumes], scope: $cluster, since: 0.95.0, before: 0.108.0}
      - {resources: [networkpolicies.networking.k8s.io], since: 0.132.0, when: {optional: false}}
      - {resources: [targetallocators.opentelemetry.io], since: 0.138.0, when: {optional: false}}
      - {resources: [opampbridges.opentelemetry.io], level: likely, since: 0.88.0}

  opentelemetry-target-allocator:
    title: OpenTelemetry target allocator
    source: "open-telemetry/opentelemetry-operator: cmd/otel-allocator"
    method: read
    releases: [0.103.0, 0.158.0]
    images: [opentelemetry-operator/target-allocator]
    config: file
    settings:
      file: {flags: [config-file], fallback: /conf/targetallocator.yaml}
      home: {env: [OTELCOL_NAMESPACE], fallback: $own}
      moved: {key: [collector_namespace]}
    watches:
      - {resources: [pods], scope: $home, when: {moved: false}}
      - {resources: [pods], scope: $moved, when: {moved: true}, level: likely}

  opentelemetry-opamp-bridge:
    title: OpenTelemetry OpAMP bridge
    source: "open-telemetry/opentelemetry-operator: cmd/operator-opamp-bridge"
    method: read
    releases: [0.103.0, 0.158.0]
    images: [operator-opamp-bridge]
    needs:
      - verbs: [list]
        resources: [opentelemetrycollectors.opentelemetry.io]
        scope: $cluster
        condition: where it manages the operator's collectors
        why: reporting collectors
