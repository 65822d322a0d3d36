apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches:
  - target: {kind: Role, name: syncer}
    patch: |-
      - op: add
        path: /rules/0
        value:
          apiGroups: [coordination.k8s.io]
          resources: [leases]
          verbs: [get, update]
  - target: {kind: Deployment}
    path: elect.yaml
