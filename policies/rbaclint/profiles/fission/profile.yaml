version: 1
profiles:
  # One program, whose flag chooses the service.
  fission:
    title: Fission
    source: "fission/fission: cmd/fission-bundle, pkg/router, pkg/executor, pkg/buildermgr, pkg/timer, pkg/utils"
    method: read
    releases: [1.20.5, 1.27.0]
    images: [fission-bundle]
    daemon: [fission-bundle]
    since: 1.20.0
    settings:
      tenancy: {env: [FISSION_TENANCY_MODE], fallback: static}
      home: {env: [FISSION_DEFAULT_NAMESPACE], fallback: default}
      scope:
        env: [FISSION_RESOURCE_NAMESPACES]
        fallback: $home
        cluster_unless: {tenancy: static}
        narrow: "set FISSION_TENANCY_MODE to static and FISSION_RESOURCE_NAMESPACES to %s"
      router: {flags: [routerPort]}
      executor: {flags: [executorPort]}
      builder: {switch: true, flags: [builderMgr]}
      timer: {switch: true, flags: [timer]}
      watcher: {switch: true, flags: [kubewatcher]}
      queues: {switch: true, flags: [mqt, mqt_keda]}
      canary: {switch: true, flags: [canaryConfig]}
    watches:
      - {resources: [httptriggers.fission.io, functions.fission.io], when: {router: true}}
      - {resources: [functions.fission.io, environments.fission.io], when: {executor: true}}
      - {resources: [packages.fission.io, environments.fission.io], when: {builder: true}}
      - {resources: [timetriggers.fission.io], when: {timer: true}}
      - {resources: [kuberneteswatchtriggers.fission.io], when: {watcher: true}}
      - {resources: [messagequeuetriggers.fission.io], when: {queues: true}}
      - {resources: [canaryconfigs.fission.io], when: {canary: true}, level: likely}

  fission-upgrade-checks:
    title: Fission's upgrade checks
    source: "fission/fission: cmd/preupgradechecks"
    method: read
    releases: [1.20.5, 1.27.0]
    images: [fission/pre-upgrade-checks]
    needs:
      - verbs: [get]
        resources: [customresourcedefinitions.apiextensions.k8s.io]
        name: functions.fission.io
        level: likely
        why: checking its CRDs
