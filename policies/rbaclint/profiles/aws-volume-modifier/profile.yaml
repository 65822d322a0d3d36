version: 1
profiles:
  aws-volume-modifier:
    title: Volume modifier for EBS
    source: "awslabs/volume-modifier-for-k8s: cmd, pkg/controller"
    method: read
    releases: [0.4.0, 0.9.5]
    images: [volume-modifier-for-k8s]
    hidden_by: [remote]
    settings:
      remote: {flags: [client-config-url]}
      home: {env: [POD_NAMESPACE], fallback: $own}
    # It takes no lock, and works while its pod holds the resizer's.
    election: []
    watches:
      - resources: [persistentvolumes, persistentvolumeclaims]
      - {resources: [leases.coordination.k8s.io], scope: $home}
