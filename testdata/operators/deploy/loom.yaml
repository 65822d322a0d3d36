apiVersion: v1
kind: ServiceAccount
metadata: {name: loom, namespace: ops}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: loom, namespace: ops}
spec:
  selector:
    matchLabels: {app: loom}
  template:
    metadata:
      labels: {app: loom}
    spec:
      serviceAccountName: loom
      containers:
        - name: loom
          image: registry.example.com/acme/loom:1.0.0
          args: [run, --namespace=loom-work]
          env:
            - name: POD_NAMESPACE
              valueFrom: {fieldRef: {fieldPath: metadata.namespace}}
