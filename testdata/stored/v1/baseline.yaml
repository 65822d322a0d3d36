version: 1
findings:
  - rule: leader-election
    severity: error
    kind: Deployment
    namespace: shop
    name: till-operator
    about:
      - create leases.coordination.k8s.io shop
  - rule: watch-scope
    severity: error
    kind: Deployment
    namespace: shop
    name: till-operator
    about:
      - list pods
      - list services
      - watch pods
      - watch services
