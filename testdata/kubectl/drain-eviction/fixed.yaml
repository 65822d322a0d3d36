apiVersion: v1
kind: ServiceAccount
metadata: {name: chores, namespace: shop}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: chores}
rules:
  - {apiGroups: [""], resources: [nodes], verbs: [get, patch]}
  - {apiGroups: [""], resources: [pods], verbs: [get, list]}
  - {apiGroups: [apps], resources: [daemonsets], verbs: [get]}
  - {apiGroups: [""], resources: [pods/eviction], verbs: [create]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: chores}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: chores}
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
          command: [kubectl, drain, $(NODE), --ignore-daemonsets]
          env:
            - {name: NODE, valueFrom: {fieldRef: {fieldPath: spec.nodeName}}}
