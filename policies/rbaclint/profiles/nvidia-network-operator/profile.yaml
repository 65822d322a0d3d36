version: 1
profiles:
  nvidia-network-operator:
    title: NVIDIA network operator
    source: "Mellanox/network-operator: main.go, controllers"
    method: read
    releases: [24.7.1, 26.4.1]
    images: [mellanox/network-operator, cloud-native/network-operator]
    daemon: [manager]
    settings:
      elect: {flags: [leader-elect], switch: true}
      # It does not read WATCH_NAMESPACE, which its chart sets.
      scope: {fallback: $cluster}
    election:
      - {name: 12620820.mellanox.com, when: {elect: true}}
    watches:
      - resources:
          [nicclusterpolicies.mellanox.com, macvlannetworks.mellanox.com, hostdevicenetworks.mellanox.com,
           ipoibnetworks.mellanox.com]
