version: 1
profiles:
  # Its XML configuration picks the finder and names the Service, and may come from a URL.
  ignite-discovery:
    title: Ignite
    source: &source "apache/ignite 05dfdae: modules/kubernetes (KubernetesServiceAddressResolver); at no known commit,
      deliveries/docker/apache-ignite/run.sh"
    method: read
    images: [apacheignite/ignite]
    before: 3.0.0
    when: {module: true}
    settings:
      module: &module {env: [OPTION_LIBS], matching: ignite-kubernetes}
    needs:
      - {verbs: [get], resources: [endpoints], name: $any, scope: $anywhere, level: likely, why: finding its peers}

  ignite:
    title: Ignite
    source: *source
    method: read
    images: [apacheignite/ignite]
    before: 3.0.0
    unless: {module: true, added: true}
    settings:
      module: {<<: *module, matching: 'ignite-kubernetes|\$'}
      added: {env: [EXTERNAL_LIBS, USER_LIBS]}
    no_requests: true
