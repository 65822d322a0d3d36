version: 1
severities:
  events-without-patch: warning
  removed-api: "off"
ignore:
  - {rule: cluster-scoped-in-role, kind: Role, namespace: shop, name: till-*, reason: one template serves both modes}
external:
  - {kind: ClusterRole, name: platform-*}
  - {kind: ServiceAccount, namespace: monitoring, name: prometheus}
values:
  - {name: namespaced, files: [], set: [rbac.cluster=false], setString: [tag=1]}
exclude: ["examples/**"]
baseline: baseline.yaml
