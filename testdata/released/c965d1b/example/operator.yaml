# An operator whose ClusterRole was turned into a Role, while its arguments stayed as they were.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: till-operator
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: till-operator
spec:
  selector:
    matchLabels: {app: till-operator}
  template:
    metadata:
      labels: {app: till-operator}
    spec:
      serviceAccountName: till-operator
      containers:
        - name: operator
          image: registry.example.com/till-operator:1.4.0
          args:
            - --all-namespaces
            - --leader-elect
