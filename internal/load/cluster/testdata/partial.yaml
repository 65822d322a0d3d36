# Two namespaces, each with a workload that lacks a right, and three accounts that can read part of this.
apiVersion: v1
kind: List
items:
  - {apiVersion: v1, kind: Namespace, metadata: {name: east}}
  - {apiVersion: v1, kind: Namespace, metadata: {name: west}}
  - {apiVersion: v1, kind: ServiceAccount, metadata: {name: app, namespace: east}}
  - {apiVersion: v1, kind: ServiceAccount, metadata: {name: app, namespace: west}}
  - {apiVersion: v1, kind: ServiceAccount, metadata: {name: tenant, namespace: east}}
  - {apiVersion: v1, kind: ServiceAccount, metadata: {name: no-bindings, namespace: east}}
  - {apiVersion: v1, kind: ServiceAccount, metadata: {name: no-workloads, namespace: east}}
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRole
    metadata: {name: pod-lister}
    rules: [{apiGroups: [""], resources: [pods], verbs: [list, watch]}]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: {name: app, namespace: east}
    roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: pod-lister}
    subjects:
      - {kind: ServiceAccount, name: app, namespace: east}
      - {kind: ServiceAccount, name: app, namespace: west}
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: {name: tenant, namespace: east}
    rules: [{apiGroups: ["*"], resources: ["*"], verbs: [get, list, watch]}]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: {name: tenant, namespace: east}
    roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: tenant}
    subjects: [{kind: ServiceAccount, name: tenant, namespace: east}]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRole
    metadata: {name: no-bindings}
    rules:
      - {apiGroups: [rbac.authorization.k8s.io], resources: [roles, clusterroles, clusterrolebindings], verbs: [list]}
      - {apiGroups: [""], resources: [serviceaccounts], verbs: [list]}
      - {apiGroups: [apps], resources: [deployments], verbs: [list]}
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRoleBinding
    metadata: {name: no-bindings}
    roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: no-bindings}
    subjects:
      - {kind: ServiceAccount, name: no-bindings, namespace: east}
      - {kind: ServiceAccount, name: app, namespace: east}
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRole
    metadata: {name: no-workloads}
    rules:
      - {apiGroups: [rbac.authorization.k8s.io], resources: ["*"], verbs: [list]}
      - {apiGroups: [""], resources: [serviceaccounts], verbs: [list]}
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRoleBinding
    metadata: {name: no-workloads}
    roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: no-workloads}
    subjects: [{kind: ServiceAccount, name: no-workloads, namespace: east}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: east-app, namespace: east, annotations: {rbaclint/needs: "list pods\nget secrets"}}
    spec: &spec
      selector: {matchLabels: {a: b}}
      template:
        metadata: {labels: {a: b}}
        spec: {serviceAccountName: app, containers: [{name: c, image: "registry.example.com/app:1"}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: west-app, namespace: west, annotations: {rbaclint/needs: get secrets}}
    spec: *spec
