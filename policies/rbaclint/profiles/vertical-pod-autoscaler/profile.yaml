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
      - {resources: [verticalpodautoscalercheckpoints.autoscaling.k8s.io], since: 1.5.0, level: likely}
    needs:
      - {verbs: [patch], resources: [verticalpodautoscalers.autoscaling.k8s.io/status], scope: $scope, since: 1.0.0,
         level: likely, why: writing recommendations}
      - {verbs: [watch], resources: [events], scope: $scope, level: optional, why: noticing evictions for lack of memory}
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
      status: &status {env: [NAMESPACE], fallback: kube-system}
      waits: {switch: true, flags: [use-admission-controller-status], fallback: "true"}
    election:
      - {name: $lock, scope: $home, when: {elect: true}}
    watches:
      - resources: [pods]
      - resources: *targets
      - {resources: [limitranges], level: likely}
      # Before 1.6.0 the namespace flag does not narrow these.
      - &wide
        resources:
          [deployments.apps, replicasets.apps, statefulsets.apps, daemonsets.apps, replicationcontrollers, jobs.batch,
           cronjobs.batch, limitranges]
        scope: $cluster
        before: 1.6.0
        unless: {scope: $cluster}
        level: likely
    needs:
      - {verbs: [get], resources: [leases.coordination.k8s.io], scope: $status, name: vpa-admission-controller,
         when: {waits: true}, level: likely, why: seeing that the admission controller is up}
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
      status: *status
      registers: {switch: true, flags: [register-webhook], fallback: "true"}
    watches:
      - resources: *targets
      - {resources: [limitranges], level: likely}
      - *wide
    needs:
      - {verbs: [get, update], resources: [leases.coordination.k8s.io], scope: $status, name: vpa-admission-controller,
         level: likely, why: telling the updater that it is up}
      - {verbs: [create], resources: [leases.coordination.k8s.io], scope: $status, level: likely,
         why: telling the updater that it is up}
      - {verbs: [create], resources: [mutatingwebhookconfigurations.admissionregistration.k8s.io], when: {registers: true},
         level: likely, why: registering its webhook}
