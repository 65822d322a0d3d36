version: 1
profiles:
  fluent-operator:
    title: Fluent Operator
    source: "fluent/fluent-operator: cmd/fluent-manager, controllers"
    method: read
    releases: [2.9.0, 3.10.0]
    images: [fluent-operator]
    daemon: [manager]
    settings:
      scope: {flags: [watch-namespaces], fallback: $cluster, narrow: "pass --watch-namespaces=%s"}
      disabled: {flags: [disable-component-controllers]}
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: 45c4fdd2.fluent.io, when: {elect: true}}
    watches:
      - resources: [secrets, serviceaccounts, services, daemonsets.apps, statefulsets.apps]
      - resources:
          [fluentbits.fluentbit.fluent.io, collectors.fluentbit.fluent.io, fluentbitconfigs.fluentbit.fluent.io,
           filters.fluentbit.fluent.io, outputs.fluentbit.fluent.io, parsers.fluentbit.fluent.io]
        unless: {disabled: fluent-bit}
      - resources:
          [clusterfluentbitconfigs.fluentbit.fluent.io, clusterinputs.fluentbit.fluent.io,
           clusterfilters.fluentbit.fluent.io, clusteroutputs.fluentbit.fluent.io, clusterparsers.fluentbit.fluent.io]
        scope: $cluster
        unless: {disabled: fluent-bit}
      - {resources: [multilineparsers.fluentbit.fluent.io], since: 2.8.0, unless: {disabled: fluent-bit}}
      - resources: [clustermultilineparsers.fluentbit.fluent.io]
        scope: $cluster
        since: 2.8.0
        unless: {disabled: fluent-bit}
      - resources:
          [fluentds.fluentd.fluent.io, fluentdconfigs.fluentd.fluent.io, filters.fluentd.fluent.io,
           outputs.fluentd.fluent.io]
        unless: {disabled: fluentd}
      - resources:
          [clusterfluentdconfigs.fluentd.fluent.io, clusterfilters.fluentd.fluent.io, clusteroutputs.fluentd.fluent.io]
        scope: $cluster
        unless: {disabled: fluentd}
