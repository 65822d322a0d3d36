version: 1
profiles:
  signalfx-agent:
    title: SignalFx Smart Agent
    source: "signalfx/signalfx-agent: pkg/monitors/kubernetes/cluster"
    method: read
    releases: [5.1.0, 5.28.0]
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
