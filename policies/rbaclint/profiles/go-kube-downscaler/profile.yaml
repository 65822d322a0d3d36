version: 1
profiles:
  go-kube-downscaler:
    title: GoKubeDownscaler
    source: "caas-team/GoKubeDownscaler: cmd/kubedownscaler, internal/pkg/util/config.go, internal/pkg/scalable"
    method: read
    releases: [1.1.1, 1.3.4]
    images: [caas-team/gokubedownscaler]
    daemon: [gokubedownscaler]
    hidden_by: [remote]
    settings:
      remote: {flags: [k]}
      scope: {flags: [namespace], repeats: true, fallback: $cluster, narrow: "pass --namespace=%s"}
      kinds: {flags: [include-resources], repeats: true, fallback: deployments}
      elect: {switch: true, flags: [leader-election]}
    election:
      - {name: downscaler-lease, when: {elect: true}}
    needs:
      - verbs: [list]
        resources:
          [deployments.apps, statefulsets.apps, daemonsets.apps, jobs.batch, cronjobs.batch,
           horizontalpodautoscalers.autoscaling, poddisruptionbudgets.policy]
        scope: $scope
        only: kinds
        why: finding what to scale
