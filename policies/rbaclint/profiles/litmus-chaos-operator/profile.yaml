version: 1
profiles:
  litmus-chaos-operator:
    title: Litmus chaos operator
    source: "litmuschaos/chaos-operator: main.go, controllers"
    method: read
    releases: [3.0.0, 3.18.0]
    images: [litmuschaos/chaos-operator]
    daemon: [chaos-operator]
    settings:
      scope: {env: [WATCH_NAMESPACE], fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s"}
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: chaos-operator.lock, when: {elect: true}}
    watches:
      - resources: [chaosengines.litmuschaos.io, pods]

  litmus-subscriber:
    title: Litmus subscriber
    source: "litmuschaos/litmus: chaoscenter/subscriber"
    method: read
    releases: [3.15.0, 3.31.0]
    images: [litmusportal-subscriber]
    since: 3.0.0
    settings:
      reach: {env: [INFRA_SCOPE]}
      home: {env: [INFRA_NAMESPACE], fallback: $own}
    watches:
      - {resources: [workflows.argoproj.io, chaosengines.litmuschaos.io], when: {reach: cluster}}
      - {resources: [workflows.argoproj.io, chaosengines.litmuschaos.io], scope: $home, when: {reach: namespace}}
    needs:
      - {verbs: [get], resources: [configmaps], scope: $home, name: subscriber-config, why: its registration}

  litmus-event-tracker:
    title: Litmus event tracker
    source: "litmuschaos/litmus: chaoscenter/event-tracker"
    method: read
    releases: [3.15.0, 3.31.0]
    images: [litmusportal-event-tracker]
    since: 3.0.0
    settings:
      reach: {env: [INFRA_SCOPE]}
      home: {env: [INFRA_NAMESPACE], fallback: $own}
    watches:
      - resources:
          [deployments.apps, statefulsets.apps, daemonsets.apps, eventtrackerpolicies.eventtracker.litmuschaos.io]
        when: {reach: cluster}
      - resources:
          [deployments.apps, statefulsets.apps, daemonsets.apps, eventtrackerpolicies.eventtracker.litmuschaos.io]
        scope: $home
        when: {reach: namespace}

  litmus-chaos-exporter:
    title: Litmus chaos exporter
    source: "litmuschaos/chaos-exporter: pkg/clients, controller"
    method: read
    releases: [2.14.0, 3.14.0]
    images: [litmuschaos/chaos-exporter]
    settings:
      scope: {env: [WATCH_NAMESPACE], fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s"}
    watches:
      - {resources: [chaosengines.litmuschaos.io, chaosresults.litmuschaos.io, events], since: 3.14.0}
    needs:
      - {verbs: [list], resources: [chaosresults.litmuschaos.io], scope: $scope, before: 3.14.0, why: its metrics}
