version: 1
profiles:
  till-operator:
    title: till-operator
    images: [till-operator]
    needs:
      - verbs: [create]
        resources: [leases.coordination.k8s.io]
        scope: $own
        why: leader election (--leader-elect)
      - verbs: [get, update]
        resources: [leases.coordination.k8s.io]
        scope: $own
        name: $any
        why: leader election (--leader-elect)
