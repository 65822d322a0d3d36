version: 1
profiles:
  stackgres-operator:
    title: StackGres operator
    source: "ongres/stackgres: stackgres-k8s/src/operator, DefaultOperatorWatchersHandler"
    method: read
    releases: [1.12.0, 1.18.6]
    images: [stackgres/operator]
    settings:
      scope: {env: [ALLOWED_NAMESPACES], fallback: $cluster}
    needs:
      - verbs: [watch]
        resources:
          [sgclusters.stackgres.io, sginstanceprofiles.stackgres.io, sgpgconfigs.stackgres.io, sgpoolconfigs.stackgres.io,
           sgbackups.stackgres.io, sgdbops.stackgres.io, sgdistributedlogs.stackgres.io, endpoints, pods]
        scope: $scope
        level: likely
        why: its watches
