version: 1
profiles:
  # It prefers EndpointSlices, and falls back on Endpoints.
  hazelcast:
    title: Hazelcast
    source: "hazelcast/hazelcast, in an undated copy: com/hazelcast/kubernetes/KubernetesClient.java"
    method: read
    images: [hazelcast/hazelcast, hazelcast/hazelcast-enterprise]
    when: {service: true, otherwise: false}
    config: file
    settings:
      file: {fallback: hazelcast.yaml}
      service: {text: 'kubernetes:\s+enabled: true\s[\s\S]*service-name: *[^\s]'}
      otherwise: {text: "(service-dns|pod-label-name|service-label-name):"}
    needs:
      - verbs: [get]
        resources: [endpoints]
        also: [endpointslices.discovery.k8s.io]
        scope: $anywhere
        name: $any
        level: likely
        why: finding its peers
