# The configuration file turns election on.
apiVersion: v1
kind: ServiceAccount
metadata: {name: app, namespace: shop}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: app}
rules:
  - {apiGroups: [kueue.x-k8s.io], resources: [multikueueclusters, multikueueconfigs, topologies], verbs: [list, watch]}
  - {apiGroups: [""], resources: [nodes, pods, secrets], verbs: [list, watch]}
  - {apiGroups: [admissionregistration.k8s.io], resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations], verbs: [list, watch]}
  - {apiGroups: [apiextensions.k8s.io], resources: [customresourcedefinitions], verbs: [list, watch]}
  - {apiGroups: [kueue.x-k8s.io], resources: [workloads, clusterqueues, localqueues], verbs: [list, watch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: app}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: app}
subjects: [{kind: ServiceAccount, name: app, namespace: shop}]
---
apiVersion: v1
kind: ConfigMap
metadata: {name: app, namespace: shop}
data:
  config.yaml: |
    leaderElection: {leaderElect: true, resourceName: queues}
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
          image: registry.example.com/kueue:v0.19.2
          args: [--config=/etc/kueue/config.yaml]
          volumeMounts: [{name: config, mountPath: /etc/kueue}]
      volumes: [{name: config, configMap: {name: app}}]
