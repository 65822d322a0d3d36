# KEDA may use the scale of a custom kind, but may not get the object itself.
apiVersion: v1
kind: Namespace
metadata: {name: scaling}
---
apiVersion: v1
kind: Namespace
metadata: {name: shop}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: scaler, namespace: scaling}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: scaler
rules:
  - apiGroups: ["keda.sh"]
    resources: ["*"]
    verbs: ["*"]
  - apiGroups: ["autoscaling"]
    resources: [horizontalpodautoscalers]
    verbs: ["*"]
  - apiGroups: ["*"]
    resources: ["*/scale"]
    verbs: [get, patch, update]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: scaler}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: scaler}
subjects:
  - {kind: ServiceAccount, name: scaler, namespace: scaling}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: scaler
  namespace: scaling
spec:
  selector:
    matchLabels: {app: scaler}
  template:
    metadata:
      labels: {app: scaler}
    spec:
      serviceAccountName: scaler
      containers:
        - name: scaler
          image: ghcr.io/kedacore/keda:2.14.0
          env:
            - {name: WATCH_NAMESPACE, value: ""}
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: storefront, namespace: shop}
spec:
  scaleTargetRef: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, name: storefront}
  triggers:
    - type: cpu
      metricType: Utilization
      metadata: {value: "60"}
