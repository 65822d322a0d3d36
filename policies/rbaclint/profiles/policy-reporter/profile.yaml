version: 1
profiles:
  policy-reporter:
    title: Policy Reporter
    source: "kyverno/policy-reporter: pkg/kubernetes"
    method: read
    releases: [2.20.2, 3.9.0]
    images: [policy-reporter]
    daemon: [policyreporter]
    unless: {word: send}
    watches:
      - {resources: [policyreports.wgpolicyk8s.io], also: [reports.openreports.io], level: likely}
