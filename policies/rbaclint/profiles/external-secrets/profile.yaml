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
    watches:
      - {resources: [externalsecrets.external-secrets.io], unless: {word: [certcontroller, webhook]}}
      - resources: [clustersecretstores.external-secrets.io]
        when: {stores: true}
        unless: {word: [certcontroller, webhook]}
      - resources: [customresourcedefinitions.apiextensions.k8s.io, validatingwebhookconfigurations.admissionregistration.k8s.io]
        when: {word: certcontroller}
