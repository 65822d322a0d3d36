version: 1
profiles:
  stolon:
    title: Stolon
    source: "sorintlab/stolon: cmd, internal/store/k8s.go"
    method: read
    releases: [0.16.0, 0.17.0]
    programs: [stolon-keeper, stolon-sentinel, stolon-proxy]
    when: {store: kubernetes}
    settings:
      store: {flags: [store-backend], env: [STKEEPER_STORE_BACKEND, STSENTINEL_STORE_BACKEND, STPROXY_STORE_BACKEND]}
      scope:
        flags: [kube-namespace]
        env: [STKEEPER_KUBE_NAMESPACE, STSENTINEL_KUBE_NAMESPACE, STPROXY_KUBE_NAMESPACE]
        fallback: $own
    needs:
      - {verbs: [get], resources: [configmaps], scope: $scope, name: $any, why: the cluster's data}
      - {verbs: [get, patch], resources: [pods], scope: $scope, name: $any, why: publishing its state}
      - {verbs: [list], resources: [pods], scope: $scope, when: {word: stolon-sentinel}, why: finding the keepers}
      - verbs: [update]
        resources: [configmaps]
        scope: $scope
        name: $any
        when: {word: stolon-sentinel}
        why: its election and the cluster's data
