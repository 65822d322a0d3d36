version: 1
profiles:
  # It prefers EndpointSlices, and falls back on Endpoints.
  hazelcast:
    title: Hazelcast
    source: "hazelcast/hazelcast, in the fork payara/patched-src-hazelcast: com/hazelcast/kubernetes/KubernetesClient.java"
    method: read
    releases: [5.0.2, 5.4.0]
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

  hazelcast-by-label:
    title: Hazelcast
    source: "hazelcast/hazelcast, in the fork payara/patched-src-hazelcast: com/hazelcast/kubernetes/KubernetesClient.java"
    method: read
    releases: [5.0.2, 5.4.0]
    images: [hazelcast/hazelcast, hazelcast/hazelcast-enterprise]
    when: {enabled: true, otherwise: false}
    config: file
    settings:
      file: {fallback: hazelcast.yaml}
      enabled: {text: 'kubernetes:\s+enabled: true\s'}
      otherwise: {text: "(service-dns|service-name):"}
      pods: {text: 'pod-label-name: *[^\s]'}
      services: {text: 'service-label-name: *[^\s]'}
    needs:
      - {verbs: [list], resources: [pods], scope: $anywhere, level: likely, when: {pods: true, services: false},
         why: finding its peers}
      - {verbs: [list], resources: [endpoints], also: [endpointslices.discovery.k8s.io], scope: $anywhere, level: likely,
         when: {services: true}, why: finding its peers}

  # Its source is not published. It finds a cluster with Hazelcast's own client.
  hazelcast-management-center:
    title: Hazelcast Management Center
    source: "hazelcast/hazelcast 5.0.2 and 5.4.0, in the fork payara/patched-src-hazelcast:
      com/hazelcast/kubernetes/KubernetesClient.java"
    method: read
    images: [hazelcast/management-center]
    when: {service: true, otherwise: false}
    config: file
    settings:
      file: {fallback: hazelcast-client.yaml}
      service: {text: 'kubernetes:\s+enabled: true\s[\s\S]*service-name: *[^\s]'}
      otherwise: {text: "(service-dns|pod-label-name|service-label-name):"}
    needs:
      - {verbs: [get], resources: [endpoints], also: [endpointslices.discovery.k8s.io], scope: $anywhere, name: $any,
         level: likely, why: finding its cluster}
