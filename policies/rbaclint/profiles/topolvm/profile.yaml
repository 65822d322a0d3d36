version: 1
profiles:
  topolvm-controller:
    title: TopoLVM controller
    source: "topolvm/topolvm: cmd/topolvm-controller, internal/controller"
    method: read
    releases: [0.30.0, 0.41.0]
    programs: [topolvm-controller]
    daemon: [topolvm-controller]
    settings:
      elect: {switch: true, flags: [leader-election], fallback: "true"}
      lock: {flags: [leader-election-id], fallback: topolvm}
      home: {flags: [leader-election-namespace], fallback: $own}
    election:
      - {name: $lock, scope: $home, when: {elect: true}}
    watches:
      - resources: [nodes, persistentvolumeclaims]

  topolvm-node:
    title: TopoLVM node
    source: "topolvm/topolvm: cmd/topolvm-node, internal/controller"
    method: read
    releases: [0.30.0, 0.41.0]
    programs: [topolvm-node]
    daemon: [topolvm-node]
    watches:
      - {resources: [logicalvolumes.topolvm.io], also: [logicalvolumes.topolvm.cybozu.com]}

  pvc-autoresizer:
    title: pvc-autoresizer
    source: "topolvm/pvc-autoresizer: cmd/run.go, internal/runners"
    method: read
    releases: [0.15.0, 0.21.0]
    images: [pvc-autoresizer]
    daemon: [pvc-autoresizer]
    settings:
      scope: {flags: [namespaces], repeats: true, fallback: $cluster, narrow: "pass --namespaces=%s"}
    election:
      - name: 49e22f61.topolvm.io
    watches:
      - resources: [persistentvolumeclaims]
      - {resources: [storageclasses.storage.k8s.io], scope: $cluster}
