version: 1
profiles:
  instana-operator:
    title: Instana agent operator
    source: "instana/instana-agent-operator: main.go, controllers"
    method: read
    releases: [2.1.0, 2.2.15]
    images: [instana-agent-operator]
    daemon: [manager]
    watches:
      - resources:
          [agents.instana.io, daemonsets.apps, deployments.apps, configmaps, secrets, serviceaccounts, services]
      - {resources: [poddisruptionbudgets.policy], since: 2.1.26}
