version: 1
profiles:
  portworx-operator:
    title: Portworx operator
    source: "libopenstorage/operator 1704c93: cmd/operator, pkg/controller/storagecluster"
    method: read
    images: [portworx/px-operator]
    daemon: [operator]
    watches:
      - {resources: [storageclusters.core.libopenstorage.org, pods], level: likely}
