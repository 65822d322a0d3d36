version: 1
profiles:
  # An entry with an id, or with a token of its own, may be for another cluster.
  apisix-discovery:
    title: APISIX
    source: "apache/apisix: apisix/discovery/kubernetes"
    method: read
    releases: [3.2.0, 3.18.0]
    images: &images [apache/apisix, bitnami/apisix, bitnamilegacy/apisix]
    when: {discovery: true, elsewhere: false}
    config: file
    settings:
      file: &file {fallback: config.yaml}
      discovery: {text: '(?m)^discovery:[ \t]*\n(([ \t].*)?\n)*?[ \t]+kubernetes:'}
      elsewhere: {text: '(?m)^[ \t]+(kubernetes:\s*-|token:)'}
      slices: {text: 'watch_endpoint_slices:\s*true', since: 3.9.0}
    # Its namespace selector only filters what a cluster-wide watch returns.
    watches:
      - {resources: [endpoints], when: {slices: false}, level: likely, why: discovering upstreams}
      - {resources: [endpointslices.discovery.k8s.io], when: {slices: true}, level: likely, why: discovering upstreams}

  apisix:
    title: APISIX
    source: "apache/apisix f519a0f: apisix"
    method: read
    images: *images
    when: {seen: true, discovery: false}
    config: file
    settings:
      file: *file
      seen: {text: '(?m)^(apisix|deployment):'}
      discovery: {text: '\bkubernetes["'']?:'}
    no_requests: true
