apiVersion: apps/v1
kind: Deployment
metadata:
  name: syncer
spec:
  template:
    spec:
      containers:
        - name: proxy
          image: registry.example.com/proxy:3
        - name: syncer
          env:
            - name: WATCH_NAMESPACE
              value: ""
