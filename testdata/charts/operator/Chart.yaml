apiVersion: v2
name: operator
version: 1.2.0
kubeVersion: ">=1.25.0-0"
dependencies:
  - name: agent
    version: 0.1.0
    alias: east
    condition: east.enabled
    import-values:
      - {child: service, parent: agentService}
  - name: agent
    version: 0.1.0
    alias: west
    tags: [west]
  - name: helpers
    version: 0.1.0
