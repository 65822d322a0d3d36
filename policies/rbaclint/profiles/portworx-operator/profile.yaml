version: 1
profiles:
  portworx-operator:
    title: Portworx operator
    source: "libopenstorage/operator: cmd/operator, pkg/controller/storagecluster"
    method: read
    releases: [23.10.1, 24.1.0]
    images: [portworx/px-operator]
    daemon: [operator]
    watches:
      - {resources: [storageclusters.core.libopenstorage.org, pods], level: likely}
