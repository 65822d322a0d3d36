version: 1
profiles:
  coreos-etcd-operator:
    title: CoreOS etcd operator
    source: "coreos/etcd-operator: cmd/operator, pkg/controller"
    method: read
    releases: [0.8.4, 0.9.4]
    images: [coreos/etcd-operator]
    daemon: [etcd-operator]
    settings:
      home: {env: [MY_POD_NAMESPACE], fallback: $own}
      everywhere: {flags: [cluster-wide], switch: true}
    election:
      - {name: etcd-operator, resources: [endpoints], scope: $home}
    watches:
      - {resources: [etcdclusters.etcd.database.coreos.com], scope: $home, when: {everywhere: false}}
      - {resources: [etcdclusters.etcd.database.coreos.com], scope: $cluster, when: {everywhere: true}}
    needs:
      - {verbs: [get], resources: [pods], name: $any, scope: $home, why: finding its own account}

  aenix-etcd-operator:
    title: Aenix etcd operator
    source: "aenix-io/etcd-operator: cmd/manager, internal/controller"
    method: read
    releases: [0.3.1, 0.4.2]
    images: [aenix-io/etcd-operator]
    daemon: [manager]
    settings:
      elect: {flags: [leader-elect], switch: true}
    election:
      - {name: 1b04a718.etcd.aenix.io, when: {elect: true}}
    watches:
      - resources: [etcdclusters.etcd.aenix.io, statefulsets.apps, configmaps, services, poddisruptionbudgets.policy]
