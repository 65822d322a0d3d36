namespace: prod
namePrefix: prod-
resources:
  - ../../base
components:
  - ../../components/leases
patches:
  - path: sidecar.yaml
images:
  - name: registry.example.com/syncer
    newTag: "2.0"
