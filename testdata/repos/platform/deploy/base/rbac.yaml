apiVersion: v1
kind: ServiceAccount
metadata:
  name: syncer
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: prod-syncer
rules:
  - apiGroups: [""]
    resources: [events]
    verbs: [create]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: syncer
rules:
  - apiGroups: [""]
    resources: [configmaps]
    verbs: [get, list]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: syncer
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: syncer
subjects:
  - kind: ServiceAccount
    name: syncer
