apiVersion: apps/v1
kind: Deployment
metadata: {name: syncer}
spec: {replicas: 1}
