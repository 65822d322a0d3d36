resources:
  - rbac.yaml
  - deployment.yaml
configMapGenerator:
  - name: settings
    files: [settings.json]
# patches:
#   - path: debug.yaml
