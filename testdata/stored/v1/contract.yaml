version: 1
contracts:
  - subject: shop/till-operator
    allow:
      - list,watch pods
    deny:
      - get secrets
      - list pods cluster-wide
