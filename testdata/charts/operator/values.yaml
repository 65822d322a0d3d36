rbac:
  create: true
  cluster: true
  createEventsRole: true
  legacy: false
  unused: false
  extraRules: []
serviceAccount:
  create: true
leaderElection:
  enabled: true
watchArgs:
  - --all-namespaces
podAnnotations: {}
verbose: false
greeting: "hello {{ .Values.audience }}"
east:
  enabled: true
tags:
  west: false
global:
  readNodes: false
