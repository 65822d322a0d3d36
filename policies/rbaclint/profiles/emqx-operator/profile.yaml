version: 1
profiles:
  emqx-operator:
    title: EMQX Operator
    source: "emqx/emqx-operator: main.go, controllers"
    method: read
    releases: [2.1.4, 2.2.29]
    images: [emqx-operator-controller, emqx/emqx-operator]
    daemon: [manager]
    settings:
      scope: {env: [WATCH_NAMESPACE], fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s", since: 2.2.26}
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: 19fd6fcc.emqx.io, when: {elect: true}}
    watches:
      - resources: [emqxes.apps.emqx.io]
      - {resources: [rebalances.apps.emqx.io], since: 2.1.3}
