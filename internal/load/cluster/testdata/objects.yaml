{apiVersion: v1, kind: Secret, metadata: {name: token}}
---
{apiVersion: v1, kind: ServiceAccount, metadata: {name: default}}
---
{apiVersion: v1, kind: ServiceAccount, metadata: {name: limited}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: mounted}, data: {a: b}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: environment}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: unused}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - name: web
          image: registry.example.com/web:1
          envFrom: [{configMapRef: {name: environment}}, {secretRef: {name: token}}]
      volumes:
        - {name: a, configMap: {name: mounted}}
        - {name: b, configMap: {name: absent}}
        - {name: c, configMap: {name: ../secrets/token}}
        - {name: d, secret: {secretName: token}}
---
apiVersion: v1
kind: Pod
metadata: {name: lone}
spec: {containers: [{name: a, image: "registry.example.com/web:1"}]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: limited}
rules:
  - {apiGroups: ["", apps, batch], resources: [serviceaccounts, services, deployments, replicasets, jobs, cronjobs, pods], verbs: [list]}
  - {apiGroups: [rbac.authorization.k8s.io], resources: [roles, rolebindings, clusterrolebindings], verbs: [list]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: limited}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: limited}
subjects: [{kind: ServiceAccount, name: limited, namespace: default}]
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: sparkapplications.sparkoperator.k8s.io, annotations: {api-approved.kubernetes.io: unapproved}}
spec:
  group: sparkoperator.k8s.io
  scope: Namespaced
  names: {kind: SparkApplication, plural: sparkapplications}
  versions:
    - {name: v1beta2, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}
