version: 1
profiles:
  dask:
    title: Dask operator
    source: 'dask/dask-kubernetes: dask_kubernetes/operator; nolar/kopf 1.37.2: kopf/cli.py'
    method: read
    releases: [2023.3.0, 2025.4.3]
    images: [dask-kubernetes-operator]
    since: 2023.3.0
    settings:
      scope: {kopf: true}
    needs:
      - verbs: [list, watch, patch]
        resources: [daskclusters.kubernetes.dask.org, daskworkergroups.kubernetes.dask.org, daskjobs.kubernetes.dask.org, daskautoscalers.kubernetes.dask.org, pods, services]
        scope: $scope
        why: its kopf handlers
      - verbs: [create]
        resources: [services, pods, daskclusters.kubernetes.dask.org, daskworkergroups.kubernetes.dask.org]
        scope: $scope
        why: its kopf handlers
      - verbs: [create, list, delete]
        resources: [deployments.apps]
        scope: $scope
        since: 2024.9.0
        why: its kopf handlers
      - verbs: [list, watch]
        resources: [customresourcedefinitions.apiextensions.k8s.io]
        level: optional
        why: noticing new CRDs, which kopf can do without
