version: 1
profiles:
  argo-rollouts:
    title: Argo Rollouts
    source: 'argoproj/argo-rollouts: cmd/rollouts-controller/main.go, controller/controller.go'
    method: read
    releases: [1.0.0, 1.2.0, 1.9.1]
    images: [argo-rollouts]
    daemon: [rollouts-controller]
    since: 0.10.0
    settings:
      chosen: {flags: [controllers]}
      elect: {flags: [leader-elect], switch: true, fallback: "true"}
      home: {env: [POD_NAMESPACE], fallback: $own}
      instance: {flags: [instance-id]}
      jobs: {env: [ARGO_ROLLOUTS_ANALYSIS_JOB_NAMESPACE, ARGO_ROLLOUTS_ANALYSIS_JOB_KUBECONFIG]}
      namespaced: {flags: [namespaced], switch: true}
      self_service: {flags: [self-service-notification-enabled], switch: true}
      scope:
        flags: [namespace, "n"]
        fallback: $own
        narrow: pass --namespaced --namespace=%s
        cluster_unless: {namespaced: true}
    election:
      - name: argo-rollouts-controller-lock
        since: 1.2.0
        when: {elect: true, instance: false}
        long_standing: true
      - {since: 1.2.0, when: {elect: true, instance: true}, long_standing: true}
    watches:
      - resources: [rollouts.argoproj.io, experiments.argoproj.io, analysisruns.argoproj.io, analysistemplates.argoproj.io, replicasets.apps, services]
        when: {chosen: false}
      - {resources: [jobs.batch], since: 1.2.0, when: {jobs: false}}
      - {resources: [ingresses.networking.k8s.io], also: [ingresses.extensions], since: 1.2.0, when: {chosen: false}}
      - {resources: [clusteranalysistemplates.argoproj.io], when: {chosen: false, namespaced: false}}
      - {resources: [analysisruns.argoproj.io, analysistemplates.argoproj.io], when: {chosen: analysis}}
      - {resources: [clusteranalysistemplates.argoproj.io], when: {chosen: analysis, namespaced: false}}
      # It waits for the settings of its notifications, whether or not any are sent.
      - {resources: [configmaps, secrets], scope: $home, since: 1.1.0, before: 1.6.0}
      - resources: [configmaps]
        scope: $home
        name: argo-rollouts-notification-configmap
        since: 1.6.0
        when: &central {chosen: false, self_service: false}
      - {resources: [secrets], scope: $home, name: argo-rollouts-notification-secret, since: 1.6.0, when: *central}
      - resources: [configmaps]
        scope: $cluster
        name: argo-rollouts-notification-configmap
        since: 1.6.0
        level: likely
        when: &everywhere {chosen: false, self_service: true}
      - resources: [secrets]
        scope: $cluster
        name: argo-rollouts-notification-secret
        since: 1.6.0
        level: likely
        when: *everywhere
    needs:
      - {verbs: [get], resources: [configmaps], scope: $home, name: argo-rollouts-config, since: 1.5.0, why: its plugins}

  argo-rollouts-dashboard:
    title: Argo Rollouts dashboard
    source: "argoproj/argo-rollouts: server/server.go"
    method: read
    releases: [1.7.0, 1.9.1]
    images: [kubectl-argo-rollouts]
    daemon: [kubectl-argo-rollouts]
    # The dashboard is the image's default command.
    unless:
      word:
        [abort, completion, create, get, lint, list, notifications, pause, promote, restart, retry, set, status, terminate,
         undo, version]
    # It watches the namespace that a visitor opens.
    watches:
      - {resources: [rollouts.argoproj.io, replicasets.apps, pods], scope: $anywhere, level: likely}
