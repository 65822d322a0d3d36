version: 1
profiles:
  cosi-controller:
    title: COSI controller
    source: "kubernetes-sigs/container-object-storage-interface: controller/cmd, internal/runtime"
    method: read
    releases: [0.2.2]
    images: [objectstorage-controller]
    daemon: [controller]
    settings:
      home: {env: [POD_NAMESPACE], fallback: $own}
    election:
      - {name: $any, scope: $home, level: likely}
    watches:
      - resources: [bucketclaims.objectstorage.k8s.io]

  cosi-sidecar:
    title: COSI sidecar
    source: "kubernetes-sigs/container-object-storage-interface: sidecar/cmd, internal/runtime"
    method: read
    releases: [0.2.2]
    images: [objectstorage-sidecar]
    daemon: [sidecar]
    settings:
      home: {env: [POD_NAMESPACE], fallback: $own}
    election:
      - {name: $any, scope: $home, level: likely}
    watches:
      - resources: [buckets.objectstorage.k8s.io, bucketaccesses.objectstorage.k8s.io]
