version: 1
profiles:
  kubernetes-external-secrets:
    title: Kubernetes External Secrets
    source: "external-secrets/kubernetes-external-secrets: bin/daemon.js, lib"
    method: read
    releases: [7.2.1, 8.5.5]
    images: [kubernetes-external-secrets]
    settings:
      scope: {env: [WATCHED_NAMESPACES], fallback: $cluster, narrow: "set WATCHED_NAMESPACES to %s"}
    needs:
      - {verbs: [watch], resources: [externalsecrets.kubernetes-client.io], scope: $scope, why: its watch}
      - {verbs: [list], resources: [externalsecrets.kubernetes-client.io], scope: $cluster, since: 8.1.1,
         why: checking that its CRD is installed}
      - {verbs: [create, update], resources: [secrets], scope: $scope, level: likely, why: writing Secrets}
