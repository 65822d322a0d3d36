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
      - resources: [secrets, serviceaccounts]
      - {resources: [fluentbits.fluentbit.fluent.io, daemonsets.apps], unless: {disabled: fluent-bit}}
      - {resources: [fluentds.fluentd.fluent.io, statefulsets.apps, services], unless: {disabled: fluentd}}
