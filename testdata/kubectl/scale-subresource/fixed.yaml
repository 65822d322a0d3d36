apiVersion: v1
kind: ServiceAccount
metadata: {name: chores, namespace: shop}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: chores, namespace: shop}
rules:
  - {apiGroups: [apps], resources: [deployments], verbs: [get]}
  - {apiGroups: [apps], resources: [deployments/scale], verbs: [patch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: chores, namespace: shop}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: chores}
subjects:
  - {kind: ServiceAccount, name: chores, namespace: shop}
---
apiVersion: batch/v1
kind: Job
metadata: {name: chores, namespace: shop}
spec:
  template:
    spec:
      restartPolicy: Never
      serviceAccountName: chores
      containers:
        - name: chores
          image: registry.example.com/kubectl:v1.34.0
          command: [kubectl, --namespace, $(NAMESPACE), scale, deploy/web, --replicas, "0"]
          env:
            - {name: NAMESPACE, valueFrom: {fieldRef: {fieldPath: metadata.namespace}}}
