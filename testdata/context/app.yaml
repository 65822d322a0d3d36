apiVersion: v1
kind: ServiceAccount
metadata: {name: till, namespace: shop}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: till, namespace: shop}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: platform-locks}
subjects:
  - {kind: ServiceAccount, name: till, namespace: shop}
---
apiVersion: batch/v1
kind: Job
metadata: {name: till, namespace: shop}
spec:
  template:
    spec:
      restartPolicy: Never
      serviceAccountName: till
      containers:
        - {name: till, image: "registry.example.com/till:1.0.0", args: [--leader-elect]}
