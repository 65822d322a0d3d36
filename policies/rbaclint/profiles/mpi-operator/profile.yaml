version: 1
profiles:
  mpi-operator:
    title: Kubeflow mpi-operator
    source: 'kubeflow/mpi-operator: cmd/*/app, pkg/controller/mpi_job_controller.go'
    method: read
    releases: [0.2.3, 0.8.0]
    images: [mpi-operator]
    settings:
      gang: {flags: [gang-scheduling]}
      lock: {flags: [lock-namespace], fallback: mpi-operator}
      scope: {flags: [namespace], env: [KUBEFLOW_NAMESPACE], fallback: $cluster, narrow: pass --namespace=%s}
    election:
      - {resources: [endpoints], scope: $lock, name: mpi-operator, since: 0.2.3, before: 0.4.0}
      - {scope: $lock, name: mpi-operator, since: 0.4.0, long_standing: true}
    # Before 0.4.0 an image held several binaries, each with watches of its own.
    needs:
      - verbs: [list, watch]
        resources: [configmaps, mpijobs.kubeflow.org]
        scope: $scope
        why: the watches that it opens at start
      - verbs: [list, watch]
        resources: [secrets, services, pods, jobs.batch]
        scope: $scope
        since: 0.4.0
        long_standing: true
        why: the watches that it opens at start
      - verbs: [list, watch]
        resources: [priorityclasses.scheduling.k8s.io]
        scope: $scope
        since: 0.5.0
        why: the watches that it opens at start
      - verbs: [list, watch]
        resources: [priorityclasses.scheduling.k8s.io]
        scope: $scope
        since: 0.4.0
        before: 0.5.0
        when: {gang: true}
        why: the watches that it opens at start
      - verbs: [list, watch]
        resources: [podgroups.scheduling.volcano.sh]
        scope: $scope
        since: 0.4.0
        when: {gang: volcano}
        why: the watches that it opens at start
      - verbs: [list, watch]
        resources: [podgroups.scheduling.x-k8s.io]
        scope: $scope
        since: 0.4.0
        when: {gang: true}
        unless: {gang: volcano}
        why: the watches that it opens at start
      - verbs: [create, update]
        resources: [configmaps, secrets, services, jobs.batch]
        scope: $scope
        since: 0.6.0
        why: running an MPIJob
      - {verbs: [create, delete], resources: [pods], scope: $scope, since: 0.6.0, why: running an MPIJob}
      - verbs: [update]
        resources: [mpijobs.kubeflow.org/status]
        scope: $scope
        since: 0.6.0
        why: running an MPIJob
