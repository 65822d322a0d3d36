version: 1
profiles:
  actions-runner-controller:
    title: Actions Runner Controller
    source: "actions/actions-runner-controller: main.go, controllers/actions.summerwind.net"
    method: read
    releases: [0.25.2, 0.27.6]
    images: [actions-runner-controller]
    daemon: [manager]
    when: {sets: false}
    settings:
      sets: {switch: true, flags: [auto-scaling-runner-set-only]}
      scope: {flags: [watch-namespace], fallback: $cluster, narrow: "pass --watch-namespace=%s"}
      elect: {switch: true, flags: [enable-leader-election]}
      lock: {flags: [leader-election-id], fallback: actions-runner-controller}
    election:
      - {name: $lock, when: {elect: true}, since: 0.20.0, long_standing: true}
    watches:
      - resources:
          [runners.actions.summerwind.dev, runnerdeployments.actions.summerwind.dev,
           runnerreplicasets.actions.summerwind.dev, horizontalrunnerautoscalers.actions.summerwind.dev, pods]
      - {resources: [runnersets.actions.summerwind.dev, statefulsets.apps], since: 0.20.0, long_standing: true}
      - {resources: [persistentvolumeclaims, persistentvolumes], since: 0.25.2}

  runner-scale-set-controller:
    title: Runner scale set controller
    source: "actions/actions-runner-controller: main.go, controllers/actions.github.com"
    method: read
    releases: [0.9.3, 0.13.0, 0.14.2]
    images: [gha-runner-scale-set-controller]
    daemon: [manager]
    settings:
      scope: {flags: [watch-single-namespace], fallback: $cluster, narrow: "pass --watch-single-namespace=%s"}
      home: {env: [CONTROLLER_MANAGER_POD_NAMESPACE], fallback: $own}
    watches:
      - resources: &kinds
          [autoscalingrunnersets.actions.github.com, autoscalinglisteners.actions.github.com,
           ephemeralrunnersets.actions.github.com, ephemeralrunners.actions.github.com, pods, serviceaccounts,
           roles.rbac.authorization.k8s.io, rolebindings.rbac.authorization.k8s.io]
      # Its cache covers its own namespace too, where the listeners run.
      - {resources: *kinds, scope: $home, unless: {scope: $cluster}}

  actions-runner-webhook-server:
    title: Actions Runner Controller's webhook server
    source: "actions/actions-runner-controller: cmd/githubwebhookserver, controllers/actions.summerwind.net"
    method: read
    releases: [0.25.2, 0.27.6]
    images: [actions-runner-controller]
    daemon: [github-webhook-server]
    when: {word: github-webhook-server}
    settings:
      scope: {flags: [watch-namespace], fallback: $cluster, narrow: "pass --watch-namespace=%s"}
    watches:
      - resources: [horizontalrunnerautoscalers.actions.summerwind.dev]
    needs:
      - verbs: [patch]
        resources: [horizontalrunnerautoscalers.actions.summerwind.dev]
        scope: $scope
        level: likely
        since: 0.27.0
        why: reserving runners
      - verbs: [update]
        resources: [horizontalrunnerautoscalers.actions.summerwind.dev]
        scope: $scope
        level: likely
        before: 0.27.0
        why: reserving runners

  # A Secret says which set it scales, and where.
  runner-scale-set-listener:
    title: Runner scale set listener
    source: "actions/actions-runner-controller: cmd/ghalistener"
    method: read
    releases: [0.10.1, 0.14.2]
    images: [gha-runner-scale-set-controller]
    daemon: [ghalistener]
    when: {word: ghalistener}
    needs:
      - verbs: [patch]
        resources: [ephemeralrunnersets.actions.github.com]
        scope: $anywhere
        name: $any
        why: scaling its runners
      - verbs: [patch]
        resources: [ephemeralrunners.actions.github.com/status]
        scope: $anywhere
        name: $any
        level: likely
        why: recording a runner's job
