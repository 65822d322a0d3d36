version: 1
profiles:
  awx-operator:
    title: AWX Operator
    source: "ansible/awx-operator: watches.yaml; operator-framework/ansible-operator-plugins: internal/cmd"
    method: read
    releases: [2.0.0, 2.19.1]
    images: [awx-operator]
    settings:
      scope: {env: [WATCH_NAMESPACE], fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s"}
    watches:
      - resources: [awxs.awx.ansible.com, awxbackups.awx.ansible.com, awxrestores.awx.ansible.com]
      - {resources: [awxmeshingresses.awx.ansible.com], since: 2.11.0, long_standing: true}
