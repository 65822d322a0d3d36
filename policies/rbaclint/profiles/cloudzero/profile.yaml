version: 1
profiles:
  cloudzero-backfill:
    title: CloudZero backfill
    source: "Cloudzero/cloudzero-agent: app/functions/webhook, app/domain/webhook/backfiller"
    method: read
    releases: [1.2.5, 1.2.13]
    images: [cloudzero-agent]
    when: {word: cloudzero-webhook, backfill: true}
    settings:
      backfill: {switch: true, flags: [backfill]}
    needs:
      - {verbs: [list], resources: [namespaces], why: collecting labels}

  cloudzero-certificate:
    title: CloudZero certificate job
    source: "Cloudzero/cloudzero-agent: app/functions/certifik8s, app/domain/certificate"
    method: read
    releases: [1.2.7, 1.2.13]
    images: [cloudzero-agent]
    when: {word: generate, secret: true, webhook: true}
    settings:
      home: {flags: [namespace], fallback: $own}
      secret: {flags: [secret-name]}
      webhook: {flags: [webhook-name]}
    needs:
      - {verbs: [patch], resources: [secrets], scope: $home, name: $secret, level: likely, why: storing its certificate}
      - {verbs: [patch], resources: [validatingwebhookconfigurations.admissionregistration.k8s.io], name: $webhook,
         level: likely, why: publishing its CA}
