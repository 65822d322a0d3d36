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
    # With Typha, Felix leaves the watching to it.
    watches:
      - when: {typha: none}
        resources: &felix
          [pods, nodes, namespaces, serviceaccounts, services, endpointslices.discovery.k8s.io,
           networkpolicies.networking.k8s.io]
      - when: {typha: none}
        level: likely
        resources: &policy
          [clusterinformations.crd.projectcalico.org, felixconfigurations.crd.projectcalico.org,
           globalnetworkpolicies.crd.projectcalico.org, networkpolicies.crd.projectcalico.org,
           ippools.crd.projectcalico.org, hostendpoints.crd.projectcalico.org]
    needs:
      - {verbs: [get], resources: [nodes], name: $any, level: likely, why: setting up its node}

  calico-typha:
    title: Calico Typha
    source: "projectcalico/calico: libcalico-go/lib/backend/syncersv1/felixsyncer"
    method: read
    releases: *releases
    images: [calico/typha]
    daemon: [calico-typha]
    when: {store: kubernetes}
    settings:
      store: {env: [TYPHA_DATASTORETYPE, DATASTORE_TYPE]}
    watches:
      - resources: *felix
      - {resources: *policy, level: likely}

  calico-kube-controllers:
    title: Calico kube-controllers
    source: "projectcalico/calico: kube-controllers/cmd/kube-controllers"
    method: read
    releases: *releases
    images: [calico/kube-controllers]
    daemon: [kube-controllers]
    settings:
      controllers: {env: [ENABLED_CONTROLLERS]}
    watches:
      - {resources: [pods, nodes], when: {controllers: node}}
      - {resources: [services], when: {controllers: loadbalancer}, since: 3.30.0}

  tigera-operator:
    title: Tigera operator
    source: "tigera/operator: cmd/main.go, pkg/controller/installation"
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
