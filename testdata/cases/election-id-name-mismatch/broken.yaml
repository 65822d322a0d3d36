apiVersion: v1
kind: Namespace
metadata: {name: porch}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: porch-ingress, namespace: porch}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: porch-ingress}
rules:
  - {apiGroups: [""], resources: [configmaps, endpoints, pods, secrets, namespaces], verbs: [list, watch]}
  - {apiGroups: [""], resources: [nodes, services], verbs: [get, list, watch]}
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [list, watch]}
  - {apiGroups: [networking.k8s.io], resources: [ingresses, ingressclasses], verbs: [get, list, watch]}
  - {apiGroups: [networking.k8s.io], resources: [ingresses/status], verbs: [update]}
  - {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [get, list, watch]}
  - {apiGroups: [""], resources: [events], verbs: [create, patch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: porch-ingress}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: porch-ingress}
subjects:
  - {kind: ServiceAccount, name: porch-ingress, namespace: porch}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: porch-ingress-local, namespace: porch}
rules:
  - {apiGroups: [""], resources: [namespaces, configmaps, endpoints, pods, secrets], verbs: [get]}
  - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [porch-ingress-leader], verbs: [get, update]}
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: porch-ingress-local, namespace: porch}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: porch-ingress-local}
subjects:
  - {kind: ServiceAccount, name: porch-ingress, namespace: porch}
---
apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata: {name: porch-public}
spec: {controller: example.com/porch-public}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: porch-ingress, namespace: porch}
spec:
  selector:
    matchLabels: {app: porch-ingress}
  template:
    metadata:
      labels: {app: porch-ingress}
    spec:
      serviceAccountName: porch-ingress
      containers:
        - name: controller
          image: registry.example.com/ingress-nginx/controller:v1.11.3
          args:
            - /nginx-ingress-controller
            - --election-id=porch-public-leader
            - --controller-class=example.com/porch-public
            - --ingress-class=porch-public
          env:
            - {name: POD_NAME, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
            - {name: POD_NAMESPACE, valueFrom: {fieldRef: {fieldPath: metadata.namespace}}}
