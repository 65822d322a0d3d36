version: 1
profiles:
  gatekeeper:
    title: Gatekeeper
    source: 'open-policy-agent/gatekeeper v3.23.1: pkg/controller/constrainttemplate'
    method: read
    images: [gatekeeper]
    daemon: [manager]
    when: {operation: [audit, webhook]}
    settings:
      operation: {flags: [operation], repeats: true}
    watches:
      - {resources: [constrainttemplates.templates.gatekeeper.sh]}
