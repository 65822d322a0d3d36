version: 1
profiles:
  spire-server:
    title: SPIRE server
    source: "spiffe/spire: pkg/server/plugin/nodeattestor/k8spsat, notifier/k8sbundle, bundlepublisher/k8sconfigmap"
    method: read
    releases: &releases [1.11.1, 1.15.3]
    images: [spire-server]
    daemon: [spire-server]
    when: {file: true}
    config: file
    hidden_by: [remote]
    settings:
      file: {flags: [config]}
      remote: {text: 'kube_?config_(file|path|file_path)"?\s*[:=]\s*"[^"]'}
      attests: {text: '"k8s_psat"'}
      notifies: {text: '"k8sbundle"'}
      publishes: {text: '"k8s_configmap"'}
    needs:
      - {verbs: [create], resources: [tokenreviews.authentication.k8s.io], when: {attests: true}, why: attesting its agents}
      - {verbs: [get], resources: [nodes], when: {attests: true}, why: attesting its agents}
      - {verbs: [get], resources: [pods], scope: $anywhere, when: {attests: true}, why: attesting its agents}
      - {verbs: [get, patch], resources: [configmaps], scope: $anywhere, name: $any, when: {notifies: true}, level: likely,
         why: publishing its trust bundle}
      - {verbs: [patch], resources: [configmaps], scope: $anywhere, name: $any, when: {publishes: true}, level: likely,
         why: publishing its trust bundle}

  spire-agent:
    title: SPIRE agent
    source: "spiffe/spire: pkg/agent/plugin/workloadattestor/k8s"
    method: read
    releases: *releases
    images: [spire-agent]
    daemon: [spire-agent]
    when: {file: true, attests: true}
    unless: {other_identity: true}
    config: file
    settings:
      file: {flags: [config]}
      attests: {text: '"k8s"'}
      other_identity: {text: 'kubelet_read_only_port|certificate_path|use_anonymous_authentication"?\s*[:=]\s*true'}
    # The kubelet asks the API server whether the agent may list its pods.
    needs:
      - {verbs: [get], resources: [nodes/proxy], also: [nodes/pods], level: likely, why: listing its node's pods}
