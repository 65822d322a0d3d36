version: 1
profiles:
  nacos-sync:
    title: Nacos
    source: "alibaba/nacos: k8s-sync"
    method: read
    releases: [3.0.0, 3.0.3]
    images: [nacos/nacos-server]
    since: 3.0.0
    when: {sync: true, outside: false}
    settings:
      sync: &sync {env: [NACOS_K8S_SYNC_ENABLED], switch: true}
      outside: {env: [NACOS_K8S_SYNC_OUTSIDECLUSTER], switch: true}
    watches:
      - {resources: [services, endpoints], level: likely, why: copying the cluster's services}

  # A mounted configuration may turn the copying on.
  nacos:
    title: Nacos
    source: "alibaba/nacos 486e198: k8s-sync, distribution/conf"
    method: read
    images: [nacos/nacos-server]
    unless: {sync: true, configured: true}
    settings:
      sync: *sync
      configured: {mount: '(/conf|/init\.d|\.properties)/?$'}
    no_requests: true
