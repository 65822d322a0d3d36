version: 1
profiles:
  vpa-recommender:
    title: VPA recommender
    source: &source "kubernetes/autoscaler: vertical-pod-autoscaler/pkg"
    method: read
    releases: &releases [1.0.0, 1.7.0]
    images: [vpa-recommender]
    daemon: [recommender]
    settings:
      scope: &scope {flags: [vpa-object-namespace], fallback: $cluster, narrow: "pass --vpa-object-namespace=%s"}
      elect: &elect {switch: true, flags: [leader-elect]}
      home: &home {flags: [leader-elect-resource-namespace], fallback: kube-system}
      lock: {flags: [leader-elect-resource-name], fallback: vpa-recommender-lease}
      external: {switch: true, flags: [use-external-metrics]}
    election:
      - {name: $lock, scope: $home, when: {elect: true}, since: 1.2.1}
    watches:
      - resources: [pods]
      - resources: &targets
          [verticalpodautoscalers.autoscaling.k8s.io, deployments.apps, replicasets.apps, statefulsets.apps,
           daemonsets.apps, replicationcontrollers, jobs.batch, cronjobs.batch]
    needs:
      - {verbs: [list], resources: [pods.metrics.k8s.io], scope: $scope, when: {external: false}, why: reading usage}

  vpa-updater:
    title: VPA updater
    source: *source
    method: read
    releases: *releases
    images: [vpa-updater]
    daemon: [updater]
    settings:
      scope: *scope
      elect: *elect
      home: *home
      lock: {flags: [leader-elect-resource-name], fallback: vpa-updater}
    election:
      - {name: $lock, scope: $home, when: {elect: true}}
    watches:
      - resources: [pods]
      - resources: *targets
      - {resources: [limitranges], level: likely}
    needs:
      - {verbs: [create], resources: [pods/eviction], scope: $scope, level: likely, why: evicting pods}

  vpa-admission-controller:
    title: VPA admission controller
    source: *source
    method: read
    releases: *releases
    images: [vpa-admission-controller]
    daemon: [admission-controller]
    settings:
      scope: *scope
      registers: {switch: true, flags: [register-webhook], fallback: "true"}
    watches:
      - resources: *targets
      - {resources: [limitranges], level: likely}
    needs:
      - {verbs: [create], resources: [mutatingwebhookconfigurations.admissionregistration.k8s.io], when: {registers: true},
         level: likely, why: registering its webhook}
