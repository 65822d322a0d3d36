version: 1
profiles:
  external-secrets:
    title: External Secrets
    source: 'external-secrets/external-secrets: cmd/controller, pkg/controllers'
    method: read
    releases: [0.9.0, 0.14.0, 0.15.0, 2.9.0]
    images: [external-secrets]
    daemon: [external-secrets]
    since: 0.5.0
    unless: {word: webhook}
    settings:
      scope: {flags: [namespace], fallback: $cluster, narrow: pass --namespace=%s}
      stores: {flags: [enable-cluster-store-reconciler], switch: true, fallback: "true"}
      local_stores: {flags: [enable-secret-store-reconciler], switch: true, fallback: "true"}
      copies: {flags: [enable-cluster-external-secret-reconciler], switch: true, fallback: "true"}
      pushes: {flags: [enable-push-secret-reconciler], switch: true, fallback: "true"}
      cluster_pushes: {flags: [enable-cluster-push-secret-reconciler], switch: true, fallback: "true"}
      elect: {flags: [enable-leader-election], switch: true}
      lock: {flags: [leader-election-id], fallback: external-secrets-controller}
      secret: {flags: [secret-name], fallback: external-secrets-webhook}
      secret_home: {flags: [secret-namespace], fallback: default}
    election:
      - {name: $lock, when: {elect: true}, unless: &certs {word: certcontroller}}
      - {name: crd-certs-controller, when: {elect: true, word: certcontroller}}
    watches:
      - {resources: [secretstores.external-secrets.io], when: {local_stores: true}, unless: *certs}
      - {resources: [externalsecrets.external-secrets.io], unless: *certs}
      - {resources: [secrets], since: 0.9.0, unless: *certs}
      - {resources: [clustersecretstores.external-secrets.io], when: {stores: true}, unless: *certs}
      - {resources: [clusterexternalsecrets.external-secrets.io], since: 0.9.0, when: {copies: true}, unless: *certs}
      - {resources: [namespaces], since: 0.10.0, when: {copies: true}, unless: *certs}
      - {resources: [pushsecrets.external-secrets.io], since: 0.9.0, when: {pushes: true}, unless: *certs}
      - resources: [clusterpushsecrets.external-secrets.io, pushsecrets.external-secrets.io, namespaces]
        since: 0.15.0
        when: {cluster_pushes: true}
        unless: *certs
      # --enable-generator-state=false does not stop this controller.
      - {resources: [generatorstates.generators.external-secrets.io], since: 0.14.0, unless: *certs}
      - resources: [customresourcedefinitions.apiextensions.k8s.io, validatingwebhookconfigurations.admissionregistration.k8s.io]
        when: *certs
      # Its readiness check reads the webhook's addresses through the cache.
      - {resources: [endpoints], scope: $cluster, since: 0.9.0, before: 0.20.0, level: likely, when: *certs}
      - {resources: [endpointslices.discovery.k8s.io], scope: $cluster, since: 0.20.0, level: likely, when: *certs}
    needs:
      - verbs: [get, update]
        resources: [secrets]
        scope: $secret_home
        name: $secret
        since: 0.9.0
        level: likely
        when: *certs
        why: the webhook's certificate

  external-secrets-webhook:
    title: External Secrets webhook
    source: 'external-secrets/external-secrets: cmd/controller/webhook.go, and the validators in apis'
    method: read
    releases: [0.9.0, 2.9.0]
    images: [external-secrets]
    daemon: [external-secrets]
    since: 0.5.0
    when: {word: webhook}
    unless: {guarded: true}
    settings: &guarded
      guarded: {flags: [metrics-auth], switch: true}
    no_requests: true

  external-secrets-metrics:
    title: External Secrets metrics
    source: 'external-secrets/external-secrets: cmd/controller'
    method: read
    releases: [2.5.0, 2.9.0]
    images: [external-secrets]
    daemon: [external-secrets]
    when: {guarded: true}
    settings: *guarded
    needs:
      - verbs: [create]
        resources: [tokenreviews.authentication.k8s.io, subjectaccessreviews.authorization.k8s.io]
        scope: $cluster
        level: likely
        why: checking who reads its metrics
