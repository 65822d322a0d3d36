version: 1
profiles:
  tempo-operator:
    title: Tempo Operator
    source: "grafana/tempo-operator: cmd/start, internal/controller/tempo"
    method: read
    releases: [0.11.0, 0.22.0]
    images: [tempo-operator/tempo-operator]
    daemon: [manager]
    when: {word: start}
    watches:
      - resources:
          [tempostacks.tempo.grafana.com, tempomonolithics.tempo.grafana.com, configmaps, secrets, services,
           serviceaccounts, statefulsets.apps, deployments.apps, ingresses.networking.k8s.io]
