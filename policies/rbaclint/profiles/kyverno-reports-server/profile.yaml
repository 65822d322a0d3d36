version: 1
profiles:
  kyverno-reports-server:
    title: Kyverno reports server
    source: "kyverno/reports-server: pkg/app, pkg/server"
    method: read
    releases: [0.1.1, 0.1.7]
    images: [kyverno/reports-server]
    election:
      - {name: reports-server-leader, scope: kube-system, since: 0.1.7, level: likely}
    # Not marked as aggregated: the API server calls it with a certificate, so it works without token reviews.
    needs:
      - {verbs: [create], resources: [subjectaccessreviews.authorization.k8s.io], why: authorizing its callers}
