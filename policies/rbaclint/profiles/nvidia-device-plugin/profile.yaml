version: 1
profiles:
  nvidia-config-manager:
    title: NVIDIA device plugin's config manager
    source: "NVIDIA/k8s-device-plugin: cmd/config-manager"
    method: read
    releases: [0.14.5, 0.20.0]
    images: [nvidia/k8s-device-plugin]
    when: {word: config-manager}
    watches:
      - {resources: [nodes], name: $any}

  gpu-feature-discovery:
    title: NVIDIA GPU feature discovery
    source: "NVIDIA/k8s-device-plugin: cmd/gpu-feature-discovery, internal/lm/output.go"
    method: read
    releases: [0.17.0, 0.20.0]
    daemon: [gpu-feature-discovery]
    programs: [gpu-feature-discovery]
    settings:
      api: {switch: true, flags: [use-node-feature-api], env: [GFD_USE_NODE_FEATURE_API, USE_NODE_FEATURE_API]}
      home: {flags: [namespace], env: [NAMESPACE], fallback: default}
      allowed: {switch: true, flags: [use-node-feature-api], env: [GFD_USE_NODE_FEATURE_API, USE_NODE_FEATURE_API],
        fallback: "true"}
    needs:
      - verbs: [get, create, update]
        resources: [nodefeatures.nfd.k8s-sigs.io]
        scope: $home
        when: {api: true}
        why: publishing its labels
      # From 0.19.0 that is the default, which a configuration file may change.
      - verbs: [get, create, update]
        resources: [nodefeatures.nfd.k8s-sigs.io]
        scope: $home
        since: 0.19.0
        when: {api: false, allowed: true}
        level: likely
        why: publishing its labels

  nvidia-device-plugin:
    title: NVIDIA device plugin
    source: "NVIDIA/k8s-device-plugin: cmd/nvidia-device-plugin, internal"
    method: read
    releases: [0.14.5, 0.17.0, 0.20.0]
    images: [nvidia/k8s-device-plugin]
    daemon: [nvidia-device-plugin]
    unless: {word: [config-manager, gpu-feature-discovery]}
    no_requests: true
