rbac:
  cluster: false
watchArgs: [--namespace=tools]
