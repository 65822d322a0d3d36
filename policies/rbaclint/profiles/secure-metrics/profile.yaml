version: 1
profiles:
  secure-metrics:
    title: controller-runtime's metrics filter
    source: 'kubernetes-sigs/controller-runtime v0.22.0: pkg/metrics/filters'
    method: read
    flags: [metrics-secure]
    recognised: the flag --metrics-secure
    when: {address: true, secure: true}
    settings:
      address: {flags: [metrics-bind-address]}
      secure: {flags: [metrics-secure], switch: true}
    # Each program declares the flag itself, and some serve TLS without the filter.
    needs:
      - verbs: [create]
        resources: [tokenreviews.authentication.k8s.io, subjectaccessreviews.authorization.k8s.io]
        level: likely
        why: checking who reads its metrics
