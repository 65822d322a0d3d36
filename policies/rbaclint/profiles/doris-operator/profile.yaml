version: 1
profiles:
  doris-operator:
    title: Doris operator
    source: "apache/doris-operator: cmd/operator, pkg/controller"
    method: read
    releases: [1.3.1, 25.8.0]
    images: [selectdb/doris.k8s-operator]
    programs: [dorisoperator]
    daemon: [dorisoperator]
    settings:
      scope: {flags: [namespace], fallback: $cluster, narrow: pass --namespace=%s}
      elect: {flags: [leader-elect], switch: true}
    election:
      - {name: e1370669.selectdb.com, when: {elect: true}}
    watches:
      - resources: [dorisclusters.doris.selectdb.com, statefulsets.apps, services, pods]
