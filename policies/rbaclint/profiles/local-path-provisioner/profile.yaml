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
      map: {flags: [configmap-name], fallback: local-path-config}
      file: {flags: [config]}
      helper: {flags: [helper-pod-file]}
    watches:
      - resources: [persistentvolumes, persistentvolumeclaims, storageclasses.storage.k8s.io]
    needs:
      - {verbs: [get], resources: [configmaps], scope: $home, name: $map, when: {file: false}, why: reading its settings}
      - {verbs: [get], resources: [configmaps], scope: $home, name: $map, when: {helper: false}, since: 0.0.26,
         why: reading its helper pod's template}
      - {verbs: [list], resources: [configmaps, pods], scope: $home, since: 0.0.37, level: likely, why: its readiness check}
      - {verbs: [create, delete], resources: [persistentvolumes], level: likely, why: provisioning}
      - {verbs: [create, get, delete], resources: [pods], scope: $home, level: likely, why: its helper pod}
