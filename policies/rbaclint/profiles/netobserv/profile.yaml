version: 1
profiles:
  netobserv-operator:
    title: NetObserv operator
    source: "netobserv/network-observability-operator: main.go, internal/controller"
    method: read
    releases: [1.8.1, 1.11.1]
    images: [network-observability-operator, network-observability-rhel9-operator]
    daemon: [manager]
    settings:
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: 7a7ecdcd.netobserv.io, when: {elect: true}}
    watches:
      - resources:
          [flowcollectors.flows.netobserv.io, namespaces, services, serviceaccounts, deployments.apps, daemonsets.apps,
           horizontalpodautoscalers.autoscaling, networkpolicies.networking.k8s.io]
