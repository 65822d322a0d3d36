# A Workflow's account may not report its results.
apiVersion: v1
kind: ServiceAccount
metadata: {name: app, namespace: shop}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: app, namespace: shop}
rules:
  - {apiGroups: [""], resources: [pods, configmaps], verbs: [list, watch]}
  - {apiGroups: [""], resources: [configmaps], verbs: [get]}
  - {apiGroups: [argoproj.io], resources: [workflows, workflowtemplates, cronworkflows, workflowtasksets, workflowtaskresults, workflowartifactgctasks], verbs: [list, watch]}
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, create, update]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: app, namespace: shop}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: app}
subjects: [{kind: ServiceAccount, name: app, namespace: shop}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: app, namespace: shop}
spec:
  selector: {matchLabels: {app: app}}
  template:
    metadata: {labels: {app: app}}
    spec:
      serviceAccountName: app
      containers:
        - name: app
          image: registry.example.com/workflow-controller:v3.6.0
          args: [--namespaced]
---
apiVersion: argoproj.io/v1alpha1
kind: Workflow
metadata: {name: app, namespace: shop}
spec:
  serviceAccountName: app
  entrypoint: main
  templates: [{name: main, container: {image: "registry.example.com/step:1.0.0"}}]
