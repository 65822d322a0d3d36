apiVersion: v1
kind: Namespace
metadata: {name: ledger}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: ledger-api, namespace: ledger}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: ledger-schema, namespace: ledger}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: ledger-api-startup, namespace: ledger}
rules:
  - apiGroups: [batch]
    resources: [jobs]
    verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: ledger-api-startup, namespace: ledger}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: ledger-api-startup}
subjects:
  - {kind: ServiceAccount, name: ledger-api, namespace: ledger}
---
apiVersion: batch/v1
kind: Job
metadata: {name: ledger-schema, namespace: ledger}
spec:
  backoffLimit: 2
  template:
    metadata:
      labels: {app: ledger-schema}
    spec:
      restartPolicy: Never
      serviceAccountName: ledger-schema
      containers:
        - name: ledger-schema
          image: registry.example.com/ledger-schema:5.1.0
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: ledger-api, namespace: ledger}
spec:
  selector:
    matchLabels: {app: ledger-api}
  template:
    metadata:
      labels: {app: ledger-api}
    spec:
      serviceAccountName: ledger-api
      initContainers:
        - name: await-schema
          image: registry.example.com/kubectl:v1.31.2
          args:
            - wait
            - --namespace=ledger
            - --for=condition=complete
            - --timeout=300s
            - job/ledger-schema
          command: [kubectl]
      containers:
        - name: ledger-api
          image: registry.example.com/ledger-api:5.1.0
