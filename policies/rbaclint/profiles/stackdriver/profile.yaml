version: 1
profiles:
  stackdriver-adapter:
    title: Stackdriver custom metrics adapter
    source: "GoogleCloudPlatform/k8s-stackdriver: custom-metrics-stackdriver-adapter"
    method: read
    releases: [0.15.1, 0.16.9]
    images: [custom-metrics-stackdriver-adapter]
    aggregated: true
    settings:
      custom: {switch: true, flags: [enable-custom-metrics-api], fallback: "true"}
    needs:
      - verbs: [get, list]
        resources: [pods]
        scope: $cluster
        when: {custom: true}
        level: likely
        why: finding the pods that a metric is asked of

  stackdriver-event-exporter:
    title: Stackdriver event exporter
    source: "GoogleCloudPlatform/k8s-stackdriver: event-exporter"
    method: read
    releases: [0.5.0, 0.5.11]
    images: [gke-release/event-exporter, google-containers/event-exporter, google_containers/event-exporter]
    generic_images: [event-exporter]
    signs: {flags: [sink-opts]}
    settings:
      owners: {switch: true, flags: [enable-pod-owner-label], fallback: "true"}
    watches:
      - {resources: [events]}
      - {resources: [pods], since: 0.5.11, when: {owners: true}, level: likely, why: naming the owners of pods}

  prometheus-to-sd:
    title: prometheus-to-sd
    source: "GoogleCloudPlatform/k8s-stackdriver: prometheus-to-sd/config"
    method: read
    releases: [0.12.0, 0.12.10]
    images: [prometheus-to-sd]
    when: {dynamic: true}
    settings:
      dynamic: {flags: [dynamic-source], repeats: true}
    needs:
      - {verbs: [list], resources: [pods], scope: $anywhere, level: likely, why: finding its dynamic sources}
