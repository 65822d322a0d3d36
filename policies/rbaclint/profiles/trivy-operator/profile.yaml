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
      audits: {env: [OPERATOR_CONFIG_AUDIT_SCANNER_ENABLED], fallback: "true"}
      compliance: {env: [OPERATOR_CLUSTER_COMPLIANCE_ENABLED], fallback: "true"}
      nodes: {env: [OPERATOR_INFRA_ASSESSMENT_SCANNER_ENABLED], fallback: "true"}
      elect: {env: [OPERATOR_LEADER_ELECTION_ENABLED]}
      lock: {env: [OPERATOR_LEADER_ELECTION_ID], fallback: trivyoperator-lock}
    election:
      - {name: $lock, scope: $home, when: {elect: true}}
    watches:
      - {resources: [jobs.batch], scope: $home, when: {scans: true}}
      - {resources: [vulnerabilityreports.aquasecurity.github.io, pods, replicasets.apps], when: {scans: true}, level: likely}
      - {resources: [configauditreports.aquasecurity.github.io, services, configmaps], when: {audits: true}, level: likely}
      - resources: [exposedsecretreports.aquasecurity.github.io, sbomreports.aquasecurity.github.io]
        when: {scans: true}
        level: likely
      - resources:
          [resourcequotas, limitranges, ingresses.networking.k8s.io, networkpolicies.networking.k8s.io,
           roles.rbac.authorization.k8s.io, rolebindings.rbac.authorization.k8s.io, rbacassessmentreports.aquasecurity.github.io]
        when: {audits: true}
        level: likely
      - resources:
          [clusterroles.rbac.authorization.k8s.io, clusterrolebindings.rbac.authorization.k8s.io,
           customresourcedefinitions.apiextensions.k8s.io, clusterrbacassessmentreports.aquasecurity.github.io,
           clusterconfigauditreports.aquasecurity.github.io]
        scope: $cluster
        when: {audits: true}
        level: likely
      - {resources: [persistentvolumeclaims, persistentvolumes], since: 0.32.0, when: {audits: true}, level: likely}
      - resources: [nodes, clusterinfraassessmentreports.aquasecurity.github.io]
        scope: $cluster
        when: {audits: true, nodes: true}
        level: likely
      - {resources: [clustercompliancereports.aquasecurity.github.io], scope: $cluster, when: {compliance: true}, level: likely}
    needs:
      - {verbs: [get], resources: [configmaps, secrets], scope: $home, name: trivy-operator, why: its configuration}
