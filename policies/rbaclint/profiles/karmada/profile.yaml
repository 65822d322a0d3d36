version: 1
profiles:
  karmada-operator:
    title: Karmada operator
    source: "karmada-io/karmada: operator/cmd/operator/app, operator/pkg/controller/karmada"
    method: read
    releases: [1.12.3, 1.18.2]
    images: [karmada-operator]
    daemon: [karmada-operator]
    settings:
      elect: {switch: true, flags: [leader-elect], fallback: "true"}
      lock: {flags: [leader-elect-resource-name], fallback: karmada-operator}
      home: {flags: [leader-elect-resource-namespace], fallback: karmada-system}
    election:
      - {name: $lock, scope: $home, when: {elect: true}}
    watches:
      - resources: [karmadas.operator.karmada.io]
