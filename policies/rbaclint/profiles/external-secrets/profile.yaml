version: 1
profiles:
  external-secrets:
    title: External Secrets
    source: 'external-secrets/external-secrets: cmd/controller'
    method: read
    releases: [0.9.0, 2.9.0]
    images: [external-secrets]
    daemon: [external-secrets]
    since: 0.5.0
    settings:
      scope: {flags: [namespace], fallback: $cluster, narrow: pass --namespace=%s}
      stores: {flags: [enable-cluster-store-reconciler], switch: true, fallback: "true"}
      local_stores: {flags: [enable-secret-store-reconciler], switch: true, fallback: "true"}
    watches:
      - {resources: [secrets], since: 2.9.0, unless: {word: [certcontroller, webhook]}}
      - resources: [secretstores.external-secrets.io]
        when: {local_stores: true}
        unless: {word: [certcontroller, webhook]}
      - {resources: [externalsecrets.external-secrets.io], unless: {word: [certcontroller, webhook]}}
      - resources: [clustersecretstores.external-secrets.io]
        when: {stores: true}
        unless: {word: [certcontroller, webhook]}
      - resources: [customresourcedefinitions.apiextensions.k8s.io, validatingwebhookconfigurations.admissionregistration.k8s.io]
        when: {word: certcontroller}
