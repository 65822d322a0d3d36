version: 1
profiles:
  # Single files were read, of no known release, so nothing is more than likely.
  signalfx-agent:
    title: SignalFx Smart Agent
    source: "signalfx/signalfx-agent c295133: pkg/monitors/kubernetes/cluster"
    method: read
    images: [signalfx-agent]
    config: file
    settings:
      file: {flags: [config], fallback: /etc/signalfx/agent.yaml}
      state: {text: '\btype: *["'']?(kubernetes|openshift)-cluster\b'}
    watches:
      - resources: [pods, services, deployments.apps, daemonsets.apps, replicasets.apps]
        scope: $anywhere
        when: {state: true}
        level: likely
        why: its cluster monitor
