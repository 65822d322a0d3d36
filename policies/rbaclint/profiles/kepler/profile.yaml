version: 1
profiles:
  kepler:
    title: Kepler
    source: "sustainable-computing-io/kepler: cmd/kepler, config, internal/k8s/pod"
    method: read
    releases: [0.10.0, 0.11.4]
    images: [sustainable_computing_io/kepler, sustainable-computing-io/kepler]
    daemon: [kepler]
    since: 0.10.0
    when: {file: true}
    config: file
    hidden_by: [remote, configured_remote]
    settings:
      file: {flags: [config.file]}
      kube: {switch: true, flags: [kube.enable]}
      configured: {key: [kube, enabled]}
      remote: {flags: [kube.config]}
      configured_remote: {key: [kube, config]}
      mode: {key: [kube, podInformer, mode], fallback: kubelet}
    watches:
      - {resources: [pods], before: 0.11.4, when: {kube: true}}
      - {resources: [pods], before: 0.11.4, when: {kube: false, configured: true}}
      - {resources: [pods], since: 0.11.4, when: {kube: true, mode: apiserver}}
    needs:
      - {verbs: [get], resources: [nodes], since: 0.11.4, when: {kube: true, mode: kubelet}, why: finding its kubelet}
      - verbs: [get]
        resources: [nodes/proxy]
        also: [nodes/pods]
        since: 0.11.4
        when: {kube: true, mode: kubelet}
        why: asking the kubelet for its pods

  # The program was written anew for 0.10.
  kepler-legacy:
    title: Kepler
    source: "sustainable-computing-io/kepler: cmd/exporter, pkg/kubernetes"
    method: read
    releases: [0.7.11, 0.8.0]
    images: [sustainable_computing_io/kepler, sustainable-computing-io/kepler]
    daemon: [kepler]
    before: 0.10.0
    settings:
      server: {switch: true, flags: [apiserver], fallback: "true"}
    watches:
      - {resources: [pods], when: {server: true}}
