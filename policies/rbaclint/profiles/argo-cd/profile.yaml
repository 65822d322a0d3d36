version: 1
profiles:
  argo-cd:
    title: Argo CD
    source: 'argoproj/argo-cd: controller/appcontroller.go, server/server.go'
    method: read
    releases: [2.11.0, 3.5.1]
    programs: [argocd-application-controller, argocd-server]
    daemon: [argocd-application-controller, argocd-server]
    settings:
      other_namespaces: {flags: [application-namespaces], env: [ARGOCD_APPLICATION_NAMESPACES]}
      scope: {flags: [namespace, "n"], fallback: $own}
      sharded: {flags: [dynamic-cluster-distribution-enabled], env: [ARGOCD_ENABLE_DYNAMIC_CLUSTER_DISTRIBUTION], switch: true}
    watches:
      - {resources: [applications.argoproj.io, appprojects.argoproj.io, configmaps, secrets]}
      - {resources: [applications.argoproj.io], scope: $cluster, when: {other_namespaces: true}}
      - {resources: [deployments.apps], level: likely, when: {sharded: true, word: argocd-application-controller}}
      # The server does not wait for this one.
      - {resources: [applicationsets.argoproj.io], level: likely, when: {other_namespaces: false, word: argocd-server}}
      - resources: [applicationsets.argoproj.io]
        scope: $cluster
        level: likely
        when: {other_namespaces: true, word: argocd-server}

  argo-cd-applicationset:
    title: Argo CD ApplicationSet controller
    source: 'argoproj/argo-cd: cmd/argocd-applicationset-controller, applicationset/controllers'
    method: read
    releases: [2.11.0, 3.5.1]
    programs: [argocd-applicationset-controller]
    daemon: [argocd-applicationset-controller, entrypoint.sh]
    settings:
      scope: {flags: [namespace, "n"], fallback: $own}
      other_namespaces: {flags: [applicationset-namespaces], env: [ARGOCD_APPLICATIONSET_CONTROLLER_NAMESPACES]}
      elect: {switch: true, flags: [enable-leader-election], env: [ARGOCD_APPLICATIONSET_CONTROLLER_ENABLE_LEADER_ELECTION]}
    election:
      - {name: 58ac56fa.applicationsets.argoproj.io, when: {elect: true}}
    watches:
      - resources: [applicationsets.argoproj.io, applications.argoproj.io, secrets, configmaps]
      - {resources: [applicationsets.argoproj.io, applications.argoproj.io], scope: $cluster, when: {other_namespaces: true}, level: likely}

  argo-cd-notifications:
    title: Argo CD notifications controller
    source: 'argoproj/argo-cd: cmd/argocd-notification, notification_controller'
    method: read
    releases: [2.11.0, 3.5.1]
    programs: [argocd-notifications]
    daemon: [argocd-notifications]
    settings:
      scope: {flags: [namespace, "n"], fallback: $own}
      other_namespaces: {flags: [application-namespaces], env: [ARGOCD_APPLICATION_NAMESPACES]}
      map: {flags: [config-map-name], fallback: argocd-notifications-cm}
      secret: {flags: [secret-name], fallback: argocd-notifications-secret}
      self_service:
        flags: [self-service-notification-enabled]
        env: [ARGOCD_NOTIFICATION_CONTROLLER_SELF_SERVICE_NOTIFICATION_ENABLED]
        switch: true
    watches:
      - resources: [applications.argoproj.io, appprojects.argoproj.io]
      - {resources: [configmaps], name: $map}
      - {resources: [secrets], name: $secret}
      - {resources: [configmaps], scope: $cluster, name: $map, level: likely, when: {self_service: true}}
      - {resources: [secrets], scope: $cluster, name: $secret, level: likely, when: {self_service: true}}
      - {resources: [applications.argoproj.io], scope: $cluster, when: {other_namespaces: true}}

  argo-cd-dex:
    title: Argo CD's Dex server
    source: 'argoproj/argo-cd 2.11.0 and 3.5.1: cmd/argocd-dex'
    method: read
    programs: [argocd-dex]
    daemon: [argocd-dex]
    when: {word: rundex}
    settings:
      scope: {flags: [namespace, "n"], fallback: $own}
    # The image and its tag are Dex's, so the release is not known.
    watches:
      - {resources: [configmaps, secrets], level: likely}

  argo-cd-redis-password:
    title: Argo CD's Redis password job
    source: 'argoproj/argo-cd: cmd/argocd/commands/admin/redis_initial_password.go'
    method: read
    releases: [2.11.1, 3.5.1]
    programs: [redis-initial-password]
    settings:
      home: {flags: [namespace, "n"], fallback: $own}
    needs:
      - {verbs: [create], resources: [secrets], scope: $home, why: storing the password}
      - {verbs: [get], resources: [secrets], scope: $home, name: argocd-redis, why: storing the password}
