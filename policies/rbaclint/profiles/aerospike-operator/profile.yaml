version: 1
profiles:
  aerospike-operator:
    title: Aerospike Operator
    source: "aerospike/aerospike-kubernetes-operator: cmd/main.go, internal/controller"
    method: read
    releases: [3.4.1, 4.5.0]
    images: [aerospike-kubernetes-operator]
    daemon: [manager]
    settings:
      scope: {env: [WATCH_NAMESPACE], fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s"}
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: 96242fdf.aerospike.com, when: {elect: true}}
    watches:
      - resources: [aerospikeclusters.asdb.aerospike.com]
      - since: 3.4.0
        long_standing: true
        resources:
          [aerospikebackups.asdb.aerospike.com, aerospikebackupservices.asdb.aerospike.com,
           aerospikerestores.asdb.aerospike.com]
