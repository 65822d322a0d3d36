version: 1
profiles:
  emqx:
    title: EMQX
    source: "emqx/emqx: apps/emqx_conf; emqx/ekka 0.19.7 and 0.23.5: src/ekka_cluster_k8s.erl"
    method: read
    releases: [5.8.4, 5.9.3, 5.10.0]
    images: [emqx/emqx, emqx/emqx-enterprise]
    generic_images: [emqx]
    signs: {env: [EMQX_CLUSTER__DISCOVERY_STRATEGY]}
    daemon: [emqx]
    when: {discovery: k8s}
    settings:
      discovery: {env: [EMQX_CLUSTER__DISCOVERY_STRATEGY]}
      scope: {env: [EMQX_CLUSTER__K8S__NAMESPACE], fallback: $anywhere}
      service: {env: [EMQX_CLUSTER__K8S__SERVICE_NAME]}
    needs:
      - {verbs: [get], resources: [endpoints], scope: $scope, name: $service, why: finding its peers}
