version: 1
profiles:
  beyla:
    title: Beyla
    source: "grafana/beyla: cmd/beyla, and pkg/kube of the OpenTelemetry eBPF Instrumentation that it builds on"
    method: read
    releases: [2.0.3, 3.33.0]
    images: [grafana/beyla, grafana-beyla]
    daemon: [beyla]
    when: {file: true}
    unless: {cache: true, enabled: "false"}
    config: file
    settings: &settings
      file: &file {env: [BEYLA_CONFIG_PATH, OTEL_EBPF_CONFIG_PATH], flags: [config]}
      enabled: &enabled {env: [BEYLA_KUBE_METADATA_ENABLE, OTEL_EBPF_KUBE_METADATA_ENABLE]}
      cache: &cache {env: [BEYLA_KUBE_META_CACHE_ADDRESS, OTEL_EBPF_KUBE_META_CACHE_ADDRESS]}
      fewer: &fewer {env: [BEYLA_KUBE_DISABLE_INFORMERS, OTEL_EBPF_KUBE_DISABLE_INFORMERS]}
      configured: {key: [attributes, kubernetes, enable]}
      configured_cache: {key: [attributes, kubernetes, meta_cache_address]}
      configured_fewer: {text: '\bdisable_informers:'}
    watches: &watches
      - {resources: [pods], when: {configured: true, configured_cache: false}}
      - {resources: [pods], when: {enabled: true, configured: false, configured_cache: false}}
      - resources: [nodes, services]
        when: {configured: true, configured_cache: false, fewer: false, configured_fewer: false}
      - resources: [nodes, services]
        when: {enabled: true, configured: false, configured_cache: false, fewer: false, configured_fewer: false}

  beyla-unconfigured:
    title: Beyla
    source: "grafana/beyla: cmd/beyla, and pkg/kube of the OpenTelemetry eBPF Instrumentation that it builds on"
    method: read
    releases: [2.0.3, 3.33.0]
    images: [grafana/beyla, grafana-beyla]
    daemon: [beyla]
    when: {file: false, enabled: true, cache: false}
    settings: {file: *file, enabled: *enabled, cache: *cache, fewer: *fewer}
    watches:
      - {resources: [pods]}
      - {resources: [nodes, services], when: {fewer: false}}

  beyla-k8s-cache:
    title: Beyla's Kubernetes cache
    source: "grafana/beyla: cmd/k8s-cache, and kubecache/meta of the OpenTelemetry eBPF Instrumentation"
    method: read
    releases: [2.0.3, 3.33.0]
    images: [beyla-k8s-cache]
    watches:
      - {resources: [pods, nodes, services]}

  # Read in the copies that Beyla carries. The releases are those that its go.mod names.
  obi:
    title: OpenTelemetry eBPF Instrumentation
    source: "grafana/beyla v2.8.0 and v3.33.0: vendor/go.opentelemetry.io/obi/pkg/kube"
    method: read
    releases: [0.2.0, 0.12.1]
    images: [ebpf-instrument]
    when: {file: true}
    unless: {cache: true, enabled: "false"}
    config: file
    settings: *settings
    watches: *watches

  obi-k8s-cache:
    title: OpenTelemetry eBPF Instrumentation's cache
    source: "grafana/beyla v2.8.0 and v3.33.0: vendor/go.opentelemetry.io/obi/pkg/kube/kubecache/meta"
    method: read
    releases: [0.2.0, 0.12.1]
    images: [opentelemetry-ebpf-k8s-cache]
    watches:
      - {resources: [pods, nodes, services]}
