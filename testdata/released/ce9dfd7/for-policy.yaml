apiVersion: v1
kind: ServiceAccount
metadata: {name: ledger-sync, namespace: books}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: ledger-sync}
rules:
  - {apiGroups: [""], resources: [secrets], verbs: [list, watch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: ledger-sync}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: ledger-sync}
subjects:
  - {kind: ServiceAccount, name: ledger-sync, namespace: books}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: ledger-sync, namespace: books}
spec:
  selector:
    matchLabels: {app: ledger-sync}
  template:
    metadata:
      labels: {app: ledger-sync}
    spec:
      serviceAccountName: ledger-sync
      containers:
        - name: sync
          image: registry.example.com/acme/ledger-sync:2.1.0
          args: [--namespace=books, --ha]
