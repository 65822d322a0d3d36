apiVersion: apps/v1
kind: Deployment
metadata:
  name: syncer
spec:
  selector:
    matchLabels: {app: syncer}
  template:
    metadata:
      labels: {app: syncer}
    spec:
      serviceAccountName: syncer
      containers:
        - name: syncer
          image: registry.example.com/syncer:1.0
          args: [--interval=1m]
          envFrom:
            - configMapRef: {name: settings}
