version: 1
profiles:
  strimzi-drain-cleaner:
    title: Strimzi Drain Cleaner
    source: "strimzi/drain-cleaner: ValidatingWebhook.java, CertificateWatch.java"
    method: read
    releases: [1.2.0, 1.6.0]
    images: [strimzi/drain-cleaner]
    settings:
      reload: {env: [STRIMZI_CERTIFICATE_WATCH_ENABLED]}
      home: {env: [STRIMZI_CERTIFICATE_WATCH_NAMESPACE], fallback: strimzi-drain-cleaner}
      certificate: {env: [STRIMZI_CERTIFICATE_WATCH_SECRET_NAME], fallback: strimzi-drain-cleaner}
    needs:
      - {verbs: [get, patch], resources: [pods], scope: $anywhere, why: marking a pod for a restart}
      - verbs: [get, list, watch]
        resources: [secrets]
        scope: $home
        name: $certificate
        when: {reload: true}
        why: noticing a new certificate
