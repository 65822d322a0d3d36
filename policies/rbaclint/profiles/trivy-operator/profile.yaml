version: 1
profiles:
  trivy-operator:
    title: Trivy Operator
    source: "aquasecurity/trivy-operator: pkg/operator, pkg/configauditreport"
    method: read
    releases: [0.21.0, 0.32.0]
    images: [trivy-operator]
    daemon: [trivy-operator]
    settings:
      scope: {env: [OPERATOR_TARGET_NAMESPACES], fallback: $cluster, narrow: "set OPERATOR_TARGET_NAMESPACES to %s"}
      home: {env: [OPERATOR_NAMESPACE], fallback: $own}
      scans: {env: [OPERATOR_VULNERABILITY_SCANNER_ENABLED], fallback: "true"}
      audits: {env: [OPERATOR_CONFIG_AUDIT_SCANNER_ENABLED]}
      elect: {env: [OPERATOR_LEADER_ELECTION_ENABLED]}
      lock: {env: [OPERATOR_LEADER_ELECTION_ID], fallback: trivyoperator-lock}
    election:
      - {name: $lock, scope: $home, when: {elect: true}}
    watches:
      - {resources: [jobs.batch], scope: $home, when: {scans: true}}
      - {resources: [vulnerabilityreports.aquasecurity.github.io, pods, replicasets.apps], when: {scans: true}, level: likely}
      - {resources: [configauditreports.aquasecurity.github.io, services, configmaps], when: {audits: true}, level: likely}
