apiVersion: v1
kind: Namespace
metadata: {name: gauges}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: usage-api, namespace: gauges}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: gauges-usage-api}
rules:
  - {apiGroups: [""], resources: [nodes/metrics], verbs: [get]}
  - {apiGroups: [""], resources: [pods, nodes], verbs: [get, list, watch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: gauges-usage-api}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: gauges-usage-api}
subjects:
  - {kind: ServiceAccount, name: usage-api, namespace: gauges}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: gauges-usage-api-delegator}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: system:auth-delegator}
subjects:
  - {kind: ServiceAccount, name: usage-api, namespace: gauges}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: usage-api-auth-reader, namespace: kube-system}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: extension-apiserver-authentication-reader}
subjects:
  - {kind: ServiceAccount, name: usage-api, namespace: gauges}
---
apiVersion: v1
kind: Service
metadata: {name: usage-api, namespace: gauges}
spec:
  selector: {app: usage-api}
  ports:
    - {name: https, port: 443, targetPort: 10250}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: usage-api, namespace: gauges}
spec:
  selector:
    matchLabels: {app: usage-api}
  template:
    metadata:
      labels: {app: usage-api}
    spec:
      serviceAccountName: usage-api
      containers:
        - name: server
          image: registry.example.com/metrics-server/metrics-server:v0.7.2
          args:
            - --cert-dir=/certs
            - --secure-port=10250
            - --kubelet-preferred-address-types=InternalIP
          volumeMounts:
            - {name: certs, mountPath: /certs}
      volumes:
        - {name: certs, emptyDir: {}}
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: {name: v1beta1.metrics.k8s.io}
spec:
  group: metrics.k8s.io
  version: v1beta1
  groupPriorityMinimum: 100
  versionPriority: 100
  insecureSkipTLSVerify: true
  service: {name: usage-api, namespace: gauges}
