version: 1
profiles:
  etcd-druid:
    title: etcd-druid
    source: "gardener/etcd-druid 0635876: internal/controller/etcd/register.go"
    method: read
    images: [gardener/etcd-druid]
    daemon: [etcd-druid]
    watches:
      - {resources: [etcds.druid.gardener.cloud], level: likely}
