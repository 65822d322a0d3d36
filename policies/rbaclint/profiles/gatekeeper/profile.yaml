version: 1
profiles:
  gatekeeper:
    title: Gatekeeper
    source: 'open-policy-agent/gatekeeper: pkg/controller/constrainttemplate'
    method: read
    releases: [3.14.0, 3.23.0]
    images: [gatekeeper]
    daemon: [manager]
    when: {operation: [audit, webhook]}
    settings:
      operation: {flags: [operation], repeats: true}
    watches:
      - {resources: [constrainttemplates.templates.gatekeeper.sh]}
      - {resources: [configs.config.gatekeeper.sh, customresourcedefinitions.apiextensions.k8s.io], level: likely, since: 3.23.0}
