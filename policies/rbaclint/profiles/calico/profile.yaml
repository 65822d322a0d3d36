version: 1
profiles:
  calico-node:
    title: Calico node
    source: "projectcalico/calico: libcalico-go/lib/backend/syncersv1/felixsyncer"
    method: read
    releases: &releases [3.28.0, 3.32.1]
    images: [calico/node]
    daemon: [start_runit]
    when: {store: kubernetes}
    settings:
      store: {env: [DATASTORE_TYPE, CALICO_DATASTORE_TYPE]}
      typha: {env: [FELIX_TYPHAK8SSERVICENAME, FELIX_TYPHAADDR], fallback: none}
      group: &group {env: [CALICO_API_GROUP]}
      host_local: &host_local {switch: true, env: [USE_POD_CIDR]}
    # With Typha, Felix leaves the watching to it.
    watches:
      - when: {typha: none}
        resources: &felix
          [pods, nodes, namespaces, serviceaccounts, services, endpointslices.discovery.k8s.io,
           networkpolicies.networking.k8s.io]
      - &direct
        when: {typha: none}
        unless: &native {group: projectcalico.org/v3}
        level: likely
        resources: &policy
          [clusterinformations.crd.projectcalico.org, felixconfigurations.crd.projectcalico.org,
           globalnetworkpolicies.crd.projectcalico.org, networkpolicies.crd.projectcalico.org,
           ippools.crd.projectcalico.org, hostendpoints.crd.projectcalico.org, globalnetworksets.crd.projectcalico.org,
           networksets.crd.projectcalico.org, bgpconfigurations.crd.projectcalico.org]
      - {<<: *direct, resources: [ipamblocks.crd.projectcalico.org], since: 3.28.0, when: {typha: none, host_local: false}}
      - {<<: *direct, resources: [tiers.crd.projectcalico.org], since: 3.29.0}
      - {<<: *direct, resources: [bgppeers.crd.projectcalico.org], since: 3.30.0}
      - <<: *direct
        since: 3.30.0
        resources: &staged
          [stagedglobalnetworkpolicies.crd.projectcalico.org, stagednetworkpolicies.crd.projectcalico.org,
           stagedkubernetesnetworkpolicies.crd.projectcalico.org]
    needs:
      - {verbs: [get], resources: [nodes], name: $any, level: likely, why: setting up its node}

  calico-typha:
    title: Calico Typha
    source: "projectcalico/calico: typha/pkg/daemon, libcalico-go/lib/backend/syncersv1"
    method: read
    releases: *releases
    images: [calico/typha]
    daemon: [calico-typha]
    when: {store: kubernetes}
    settings:
      store: {env: [TYPHA_DATASTORETYPE, DATASTORE_TYPE]}
      group: *group
      host_local: *host_local
    watches:
      - resources: *felix
      - &served {resources: *policy, level: likely, unless: *native}
      - {<<: *served, resources: [bgppeers.crd.projectcalico.org, caliconodestatuses.crd.projectcalico.org], since: 3.24.0}
      - {<<: *served, resources: [bgpfilters.crd.projectcalico.org], since: 3.26.0}
      - {<<: *served, resources: [ipamblocks.crd.projectcalico.org], since: 3.28.0, when: {host_local: false}}
      - {<<: *served, resources: [tiers.crd.projectcalico.org], since: 3.29.0}
      - {<<: *served, resources: *staged, since: 3.30.0}

  calico-kube-controllers:
    title: Calico kube-controllers
    source: "projectcalico/calico: kube-controllers/cmd/kube-controllers, kube-controllers/pkg/config"
    method: read
    releases: *releases
    images: [calico/kube-controllers]
    daemon: [kube-controllers]
    settings:
      controllers: {env: [ENABLED_CONTROLLERS]}
      store: {env: [DATASTORE_TYPE]}
      group: *group
    watches:
      - {resources: [pods, nodes], when: {controllers: node}}
      - {resources: [services], when: {controllers: loadbalancer}, since: 3.30.0}
      - &fed
        resources: [clusterinformations.crd.projectcalico.org, ippools.crd.projectcalico.org]
        since: 3.28.0
        when: {store: kubernetes, controllers: node}
        unless: *native
        level: likely
      - {<<: *fed, resources: [hostendpoints.crd.projectcalico.org], since: 3.30.0}
    needs:
      - {verbs: [get, watch], resources: [kubecontrollersconfigurations.crd.projectcalico.org], scope: $cluster, name: $any,
         since: 3.28.0, when: {store: kubernetes}, unless: *native, level: likely, why: its configuration}

  tigera-operator:
    title: Tigera operator
    source: "tigera/operator: cmd/main.go, pkg/controller"
    method: read
    releases: [1.34.0, 1.43.0]
    images: [tigera/operator]
    daemon: [operator]
    unless: {task: true}
    settings:
      task: {switch: true, flags: [pre-delete, bootstrap-crds, aws-sg-setup, print-images]}
      elect: {switch: true, flags: [enable-leader-election], fallback: "true"}
    election:
      - {name: operator-lock, when: {elect: true}}
    watches:
      - resources: [installations.operator.tigera.io, tigerastatuses.operator.tigera.io, nodes]
      - {resources: [secrets, configmaps], scope: $own}
      - {resources: [apiservers.operator.tigera.io, imagesets.operator.tigera.io, namespaces], since: 1.34.0}
      - {resources: [ippools.crd.projectcalico.org], also: [ippools.projectcalico.org], since: 1.34.0}
      - {resources: [felixconfigurations.crd.projectcalico.org], also: [felixconfigurations.projectcalico.org], since: 1.34.0}
      - {resources: [bgpconfigurations.crd.projectcalico.org], also: [bgpconfigurations.projectcalico.org], since: 1.34.0}
      - resources: [kubecontrollersconfigurations.crd.projectcalico.org]
        also: [kubecontrollersconfigurations.projectcalico.org]
        since: 1.34.0
      - {resources: [gatewayapis.operator.tigera.io], since: 1.37.0, level: likely}
      - {resources: [whiskers.operator.tigera.io, goldmanes.operator.tigera.io], since: 1.38.0, level: likely}
      - {resources: [istios.operator.tigera.io], since: 1.41.0, level: likely}

  calico-cni-install:
    title: Calico's CNI installer
    source: "projectcalico/calico: cni-plugin/pkg/install/install.go, node/pkg/cni/token_watch.go"
    method: read
    releases: *releases
    images: [calico/cni]
    since: 3.28.0
    when: {word: install}
    settings:
      account: {env: [CALICO_CNI_SERVICE_ACCOUNT], fallback: calico-cni-plugin}
    needs:
      - {verbs: [create], resources: [serviceaccounts/token], name: $account, why: the CNI plugin's token}

  calico-apiserver:
    title: Calico API server
    source: "projectcalico/calico: apiserver/cmd/apiserver/server, apiserver/pkg/apiserver"
    method: read
    releases: [3.29.7, 3.32.1]
    images: [calico/apiserver]
    daemon: [apiserver]
    aggregated: true
    watches:
      - since: 3.29.0
        resources:
          [namespaces, roles.rbac.authorization.k8s.io, rolebindings.rbac.authorization.k8s.io,
           clusterroles.rbac.authorization.k8s.io, clusterrolebindings.rbac.authorization.k8s.io]

  calico-whisker-backend:
    title: Calico Whisker
    source: "projectcalico/calico: whisker-backend"
    method: read
    releases: [3.30.0, 3.32.1]
    images: [calico/whisker-backend]
    no_requests: true

  calico-goldmane:
    title: Calico Goldmane
    source: "projectcalico/calico: goldmane/pkg/daemon, goldmane/pkg/emitter"
    method: read
    releases: [3.30.0, 3.32.1]
    images: [calico/goldmane]
    when: {push: true}
    settings:
      push: {env: [PUSH_URL]}
    needs:
      - {verbs: [get, update], resources: [configmaps], scope: calico-system, name: flow-emitter-state, level: optional,
         why: remembering what it has sent}
      - {verbs: [create], resources: [configmaps], scope: calico-system, level: optional, why: remembering what it has sent}
