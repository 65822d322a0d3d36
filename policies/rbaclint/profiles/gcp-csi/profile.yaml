version: 1
profiles:
  gcp-pd-csi-node:
    title: Google persistent disk CSI node plugin
    source: "kubernetes-sigs/gcp-compute-persistent-disk-csi-driver: cmd/gce-pd-csi-driver, pkg/gce-pd-csi-driver"
    method: read
    releases: [1.17.4, 1.26.4]
    images: [gcp-compute-persistent-disk-csi-driver]
    daemon: [gce-pd-csi-driver]
    since: 1.17.0
    when: {node: true, named: true}
    unless: {untaints: true, taints: true}
    settings:
      node: {switch: true, flags: [run-node-service], fallback: "true"}
      named: {flags: [node-name]}
      cache: {switch: true, flags: [enable-data-cache]}
      untaints: {switch: true, flags: [run-taint-controller]}
      taints: {switch: true, flags: [run-taint-webhook]}
    needs:
      - verbs: [get]
        resources: [nodes]
        name: $any
        when: {cache: true}
        long_standing: true
        why: counting its node's cache disks at start
      - verbs: [get]
        resources: [nodes]
        name: $any
        when: {cache: false}
        since: 1.21.3
        level: optional
        why: reading its node's labels

  gcp-pd-csi-taint-controller:
    title: Google persistent disk CSI taint controller
    source: "kubernetes-sigs/gcp-compute-persistent-disk-csi-driver: cmd/gce-pd-csi-driver, pkg/controller/taint"
    method: read
    releases: [1.25.0, 1.26.4]
    images: [gcp-compute-persistent-disk-csi-driver]
    daemon: [gce-pd-csi-driver]
    when: {untaints: true}
    settings:
      untaints: {switch: true, flags: [run-taint-controller]}
    election:
      - name: pd-csi-taint-controller-leader
    watches:
      - resources: [nodes, csinodes.storage.k8s.io]
    needs:
      - {verbs: [patch], resources: [nodes], scope: $cluster, why: removing start-up taints}

  gcs-fuse-csi-node:
    title: Cloud Storage FUSE CSI node plugin
    source: "GoogleCloudPlatform/gcs-fuse-csi-driver: cmd/csi_driver, pkg/cloud_provider/clientset"
    method: read
    releases: [1.12.0, 1.24.4]
    images: [gcs-fuse-csi-driver]
    daemon: [gcs-fuse-csi-driver]
    when: {node: true}
    settings:
      node: {switch: true, flags: [node]}
    watches:
      - resources: [pods]
      - {resources: [nodes], name: $any, since: 1.14.0}

  gcs-fuse-csi-webhook:
    title: Cloud Storage FUSE CSI webhook
    source: "GoogleCloudPlatform/gcs-fuse-csi-driver: cmd/webhook"
    method: read
    releases: [1.12.0, 1.24.4]
    images: [gcs-fuse-csi-driver-webhook]
    daemon: [gcs-fuse-csi-driver-webhook]
    watches:
      - resources: [nodes]
      - {resources: [persistentvolumes, persistentvolumeclaims], since: 1.12.0}
      - {resources: [storageclasses.storage.k8s.io], since: 1.20.0}
      - {resources: [podtemplates], since: 1.24.0}

  gcs-fuse-csi-controller:
    title: Cloud Storage FUSE CSI controller
    source: "GoogleCloudPlatform/gcs-fuse-csi-driver: cmd/csi_driver, pkg/profiles/scanner.go"
    method: read
    releases: [1.24.4]
    images: [gcs-fuse-csi-driver]
    daemon: [gcs-fuse-csi-driver]
    when: {controller: true, node: false, profiles: true}
    settings:
      controller: {switch: true, flags: [controller]}
      node: {switch: true, flags: [node]}
      profiles: {switch: true, flags: [enable-gcsfuse-profiles]}
      elect: {switch: true, flags: [leader-election]}
      home: {flags: [driver-namespace], fallback: gcs-fuse-csi-driver}
    election:
      - {name: gke-gcsfuse-scanner-leader, scope: $home, when: {elect: true}}
    watches:
      - resources: [pods, persistentvolumes, persistentvolumeclaims, storageclasses.storage.k8s.io]

  gcp-filestore-csi-node:
    title: Filestore CSI node plugin
    source: "kubernetes-sigs/gcp-filestore-csi-driver: cmd/main.go, pkg/csi_driver/node.go"
    method: read
    releases: [1.6.21, 1.13.1]
    images: [gcp-filestore-csi-driver]
    when: {node: true, locks: true}
    settings: &filestore
      node: {flags: [node], switch: true}
      controller: {flags: [controller], switch: true}
      locks: {flags: [feature-lock-release], switch: true}
    needs:
      - {verbs: [get, update], resources: [configmaps], scope: gke-managed-filestorecsi, name: $any, level: likely,
         why: recording NFS locks}
      - {verbs: [create], resources: [configmaps], scope: gke-managed-filestorecsi, level: likely, why: recording NFS locks}

  gcp-filestore-csi-node-plain:
    title: Filestore CSI node plugin
    source: "kubernetes-sigs/gcp-filestore-csi-driver: cmd/main.go, pkg/csi_driver/node.go"
    method: read
    releases: [1.13.1]
    images: [gcp-filestore-csi-driver]
    when: {node: true, controller: false, locks: false}
    settings: *filestore
    no_requests: true
