version: 1
profiles:
  kuma-control-plane:
    title: Kuma control plane
    source: "kumahq/kuma: pkg/plugins/bootstrap/k8s/plugin.go, pkg/plugins/runtime/k8s/controllers"
    method: read
    releases: [2.8.0, 2.14.3]
    images: [kuma-cp]
    daemon: [kuma-cp]
    when: {word: run, environment: kubernetes}
    settings:
      environment: {env: [KUMA_ENVIRONMENT]}
      mode: {env: [KUMA_MODE]}
      home: {env: [KUMA_STORE_KUBERNETES_SYSTEM_NAMESPACE], fallback: kuma-system}
    election:
      - {name: cp-leader-lease, scope: $home}
    watches:
      - {resources: [pods, services, namespaces], when: {mode: [zone, standalone]}}
