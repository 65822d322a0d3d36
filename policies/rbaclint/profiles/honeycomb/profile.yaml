version: 1
profiles:
  honeycomb-agent:
    title: Honeycomb Kubernetes agent
    source: "honeycombio/honeycomb-kubernetes-agent: main.go, k8sagent, kubelet"
    method: read
    releases: [2.7.1, 2.7.4]
    images: [honeycomb-kubernetes-agent]
    config: file
    settings:
      file: {flags: [config], fallback: /etc/honeycomb/config.yaml}
      pods: {text: '(?m)^[\s-]*labelSelector:'}
      metrics: {key: [metrics, enabled]}
    watches:
      - {resources: [pods], scope: $anywhere, when: {pods: true}, level: likely, why: finding logs}
    needs:
      - {verbs: [get], resources: [nodes/stats], when: {metrics: true}, level: likely, why: reading usage from the kubelet}
      - {verbs: [get], resources: [nodes/proxy], also: [nodes/pods], when: {metrics: true}, level: likely,
         why: asking the kubelet for its pods}
