version: 1
profiles:
  local-path-provisioner:
    title: Local Path Provisioner
    source: "rancher/local-path-provisioner: main.go, provisioner.go"
    method: read
    releases: [0.0.26, 0.0.37]
    images: [local-path-provisioner]
    daemon: [local-path-provisioner]
    settings:
      home: {flags: [namespace], env: [POD_NAMESPACE], fallback: local-path-storage}
    watches:
      - resources: [persistentvolumes, persistentvolumeclaims, storageclasses.storage.k8s.io]
    needs:
      - {verbs: [create, delete], resources: [persistentvolumes], level: likely, why: provisioning}
      - {verbs: [create, get, delete], resources: [pods], scope: $home, level: likely, why: its helper pod}
