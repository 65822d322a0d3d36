version: 1
profiles:
  workerpodautoscaler:
    title: Worker Pod Autoscaler
    source: 'practo/k8s-worker-pod-autoscaler: cmd/workerpodautoscaler/run.go, pkg/controller/controller.go'
    method: read
    releases: [0.2.1, 1.6.0]
    images: [workerpodautoscaler]
    settings:
      scope: {flags: [namespace], fallback: $cluster, since: 1.2.0, narrow: pass --namespace=%s}
    watches:
      - {resources: [deployments.apps, workerpodautoscalers.k8s.practo.dev]}
      - {resources: [replicasets.apps], since: 1.1.0, long_standing: true}
    needs:
      - verbs: [create]
        resources: [customresourcedefinitions.apiextensions.k8s.io]
        before: 1.0.0
        why: creating its CRD at start
      - {verbs: [update], resources: [deployments.apps], scope: $scope, why: scaling}
      - verbs: [update]
        resources: [workerpodautoscalers.k8s.practo.dev]
        scope: $scope
        before: 1.3.0
        why: scaling
      - verbs: [update]
        resources: [workerpodautoscalers.k8s.practo.dev/status]
        scope: $scope
        since: 1.3.0
        why: scaling
