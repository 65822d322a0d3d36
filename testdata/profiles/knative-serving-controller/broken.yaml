# Its role's groups confirm the generic image, and it may not watch Services.
apiVersion: v1
kind: ServiceAccount
metadata: {name: app, namespace: shop}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: app}
rules:
  - {apiGroups: [""], resources: [configmaps, endpoints, namespaces], verbs: [list, watch]}
  - {apiGroups: [serving.knative.dev], resources: [domainmappings], verbs: [list, watch]}
  - {apiGroups: [networking.internal.knative.dev], resources: [serverlessservices, certificates, clusterdomainclaims], verbs: [list, watch]}
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, create, update]}
  - {apiGroups: [serving.knative.dev], resources: [services, configurations, revisions, routes], verbs: [list, watch]}
  - {apiGroups: [autoscaling.internal.knative.dev], resources: [podautoscalers], verbs: [list, watch]}
  - {apiGroups: [networking.internal.knative.dev], resources: [ingresses], verbs: [list, watch]}
  - {apiGroups: [caching.internal.knative.dev], resources: [images], verbs: [list, watch]}
  - {apiGroups: [apps], resources: [deployments], verbs: [list, watch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: app}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: app}
subjects: [{kind: ServiceAccount, name: app, namespace: shop}]
---
apiVersion: v1
kind: Pod
metadata: {name: app, namespace: shop}
spec:
  serviceAccountName: app
  containers:
    - {name: app, image: "registry.example.com/cmd/controller:v1.19.0"}
