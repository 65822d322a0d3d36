version: 1
profiles:
  nvidia-config-manager:
    title: NVIDIA device plugin's config manager
    source: "NVIDIA/k8s-device-plugin: cmd/config-manager"
    method: read
    releases: [0.20.0]
    images: [nvidia/k8s-device-plugin]
    when: {word: config-manager}
    watches:
      - {resources: [nodes], name: $any}
