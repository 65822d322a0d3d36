version: 1
profiles:
  cert-exporter:
    title: cert-exporter
    source: "joe-elliott/cert-exporter: main.go, src/checkers"
    method: read
    releases: [2.12.0, 2.18.0]
    images: [joeelliott/cert-exporter]
    settings:
      secrets: {pattern: '^secrets-(label-selector|annotation-selector|include-glob)$'}
      secrets_in: {flags: [secrets-namespace, secrets-namespaces], repeats: true, fallback: $cluster,
                   narrow: "pass --secrets-namespace=%s"}
      maps: {pattern: '^configmaps-(label-selector|annotation-selector|include-glob)$'}
      maps_in: {flags: [configmaps-namespace, configmaps-namespaces], repeats: true, fallback: $cluster,
                narrow: "pass --configmaps-namespace=%s"}
      selected: {pattern: '-namespace-label-selector$'}
      webhooks: {switch: true, flags: [enable-webhook-cert-check]}
    needs:
      - {verbs: [list], resources: [secrets], scope: $secrets_in, when: {secrets: true, selected: false}, why: reading certificates}
      - {verbs: [list], resources: [configmaps], scope: $maps_in, when: {maps: true, selected: false}, why: reading certificates}
      - {verbs: [list], resources: [namespaces], when: {selected: true}, why: selecting namespaces}
      - verbs: [list]
        resources:
          [mutatingwebhookconfigurations.admissionregistration.k8s.io, validatingwebhookconfigurations.admissionregistration.k8s.io]
        when: {webhooks: true}
        why: reading certificates
