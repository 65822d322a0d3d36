apiVersion: v1
kind: ServiceAccount
metadata: {name: kiln, namespace: ops}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: kiln, namespace: ops}
spec:
  selector:
    matchLabels: {app: kiln}
  template:
    metadata:
      labels: {app: kiln}
    spec:
      serviceAccountName: kiln
      containers:
        - name: kiln
          image: registry.example.com/acme/kiln:1.0.0
          args: [--leader-elect]
          env:
            - name: POD_NAMESPACE
              valueFrom: {fieldRef: {fieldPath: metadata.namespace}}
