version: 1
profiles:
  k8tz:
    title: k8tz
    source: "k8tz/k8tz: pkg/admission"
    method: read
    releases: [0.14.0, 0.19.0]
    images: [k8tz]
    when: {word: webhook}
    needs:
      - {verbs: [get], resources: [namespaces], why: reading a namespace's time zone}

  k8tz-cert-watcher:
    title: k8tz certificate watcher
    source: "k8tz/k8tz: pkg/cert-watcher"
    method: read
    releases: [0.14.0, 0.19.0]
    images: [k8tz]
    when: {word: cert-watcher}
    settings:
      scope: {flags: [secret-namespace], fallback: $anywhere}
    watches:
      - {resources: [secrets], why: renewals of its certificate}
