version: 1
profiles:
  tailscale-operator:
    title: Tailscale operator
    source: "tailscale/tailscale: cmd/k8s-operator/operator.go, k8s-operator/reconciler"
    method: read
    releases: [1.76.0, 1.102.3]
    images: [tailscale/k8s-operator]
    daemon: [operator]
    settings:
      home: {env: [OPERATOR_NAMESPACE], fallback: $own}
    watches:
      - resources: [services, ingresses.networking.k8s.io, connectors.tailscale.com, proxyclasses.tailscale.com]
      - {resources: [secrets, statefulsets.apps], scope: $home}
      - {resources: [dnsconfigs.tailscale.com], since: 1.66.0, long_standing: true}
      - {resources: [deployments.apps, configmaps, serviceaccounts], scope: $home, since: 1.66.0, long_standing: true}
      - {resources: [endpointslices.discovery.k8s.io], scope: $home, since: 1.66.0, before: 1.84.0}
      - {resources: [endpointslices.discovery.k8s.io], since: 1.84.0}
      - {resources: [recorders.tailscale.com], since: 1.74.0}
      - {resources: [roles.rbac.authorization.k8s.io, rolebindings.rbac.authorization.k8s.io], scope: $home, since: 1.74.0}
      - {resources: [proxygroups.tailscale.com], since: 1.76.0}
      - {resources: [pods], scope: $home, since: 1.76.0}
      - {resources: [customresourcedefinitions.apiextensions.k8s.io], name: servicemonitors.monitoring.coreos.com, since: 1.78.0}
      - {resources: [nodes], since: 1.86.0}
      - {resources: [tailnets.tailscale.com, proxygrouppolicies.tailscale.com], since: 1.96.0}
      - {resources: [peerrelays.tailscale.com], since: 1.102.0}

  tailscale:
    title: Tailscale
    source: "tailscale/tailscale: cmd/containerboot/settings.go, kube/kubeclient"
    method: read
    releases: [1.76.0, 1.102.3]
    images: [tailscale/tailscale]
    daemon: [containerboot]
    # Without the variable it uses the Secret "tailscale", and with an empty one none. A setting cannot tell those apart.
    when: {state: true}
    settings:
      state: {env: [TS_KUBE_SECRET]}
    needs:
      - {verbs: [get, update], resources: [secrets], name: $state, why: keeping its state}
