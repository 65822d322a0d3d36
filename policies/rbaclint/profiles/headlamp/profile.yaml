version: 1
profiles:
  # It calls the API with the token of whoever is signed in, unless a flag lends them its own.
  headlamp:
    title: Headlamp
    source: &source "kubernetes-sigs/headlamp: backend/pkg/kubeconfig/kubeconfig.go, backend/cmd/headlamp.go"
    method: read
    releases: [0.30.0, 0.45.0]
    images: [headlamp-k8s/headlamp]
    before: 0.44.0
    unless: {lent: true, inventory: true}
    settings:
      lent: &lent {flags: [unsafe-use-service-account-token], env: [HEADLAMP_CONFIG_UNSAFE_USE_SERVICE_ACCOUNT_TOKEN], switch: true}
      inventory: &inventory {flags: [enable-cluster-inventory], env: [HEADLAMP_CONFIG_ENABLE_CLUSTER_INVENTORY], switch: true}
    no_requests: true

  # From 0.44 it tries to read the cluster's name from kubeadm's ConfigMap, unless it is given one.
  headlamp-named:
    title: Headlamp
    source: *source
    method: read
    releases: [0.44.0, 0.45.0]
    images: [headlamp-k8s/headlamp]
    since: 0.44.0
    when: {named: true}
    unless: {lent: true, inventory: true}
    settings:
      named: {flags: [in-cluster-context-name], env: [HEADLAMP_CONFIG_IN_CLUSTER_CONTEXT_NAME]}
      lent: *lent
      inventory: *inventory
    no_requests: true

  headlamp-inventory:
    title: Headlamp
    source: "kubernetes-sigs/headlamp: backend/pkg/clusterinventory, backend/cmd/headlamp.go"
    method: read
    releases: [0.43.0, 0.45.0]
    images: [headlamp-k8s/headlamp]
    since: 0.43.0
    when: {inside: true, inventory: true}
    settings:
      inside: {flags: [in-cluster], env: [HEADLAMP_CONFIG_IN_CLUSTER], switch: true}
      inventory: *inventory
      scope:
        flags: [cluster-inventory-namespaces]
        env: [HEADLAMP_CONFIG_CLUSTER_INVENTORY_NAMESPACES]
        all: "*"
        fallback: $own
    watches:
      - {resources: &kinds [clusterprofiles.multicluster.x-k8s.io], since: 0.45.0, level: likely, why: finding other clusters}
      - {resources: *kinds, scope: $cluster, before: 0.45.0, level: likely, why: finding other clusters}
