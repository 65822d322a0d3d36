version: 1
profiles:
  etcd-druid:
    title: etcd-druid
    source: "gardener/etcd-druid: internal/controller (each register.go)"
    method: read
    releases: [0.22.0, 0.37.1]
    images: [gardener/etcd-druid]
    daemon: [etcd-druid]
    watches:
      - {resources: [etcds.druid.gardener.cloud], level: likely}
