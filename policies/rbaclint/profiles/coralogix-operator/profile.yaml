version: 1
profiles:
  coralogix-operator:
    title: Coralogix Operator
    source: "coralogix/coralogix-operator: cmd/main.go, internal/config, internal/controller"
    method: read
    releases: [0.4.0, 2.6.0]
    images: [coralogix-operator]
    daemon: [manager]
    watches:
      - resources: [alerts.coralogix.com, rulegroups.coralogix.com, recordingrulegroupsets.coralogix.com, apikeys.coralogix.com]
