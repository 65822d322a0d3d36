apiVersion: v1
kind: Namespace
metadata: {name: orchard}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: state-exporter, namespace: orchard}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: state-exporter, namespace: orchard}
rules:
  - apiGroups: [""]
    resources: [pods, services]
    verbs: [list, watch]
  - apiGroups: [apps]
    resources: [deployments]
    verbs: [list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: state-exporter, namespace: orchard}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: state-exporter}
subjects:
  - {kind: ServiceAccount, name: state-exporter, namespace: orchard}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: orchard-state-exporter}
rules:
  - apiGroups: [""]
    resources: [nodes]
    verbs: [list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: orchard-state-exporter}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: orchard-state-exporter}
subjects:
  - {kind: ServiceAccount, name: state-exporter, namespace: orchard}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: state-exporter, namespace: orchard}
spec:
  selector:
    matchLabels: {app: state-exporter}
  template:
    metadata:
      labels: {app: state-exporter}
    spec:
      serviceAccountName: state-exporter
      containers:
        - name: exporter
          image: registry.example.com/kube-state-metrics/kube-state-metrics:v2.13.0
          args:
            - --port=8080
            - --namespaces=orchard
            - --resources=deployments,nodes,pods,services
