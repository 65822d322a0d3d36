apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: platform-locks}
rules:
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, create, update]}
