version: 1
profiles:
  patroni:
    title: Patroni
    source: patroni, with Kubernetes as its store
    method: recorded
    releases: [3.0.2]
    programs: [patroni]
    daemon: [patroni]
    when: {kubernetes: true}
    settings:
      kubernetes: {env: [PATRONI_KUBERNETES_LABELS]}
      scope: {env: [PATRONI_KUBERNETES_NAMESPACE], fallback: default}
    # Its configuration may choose Endpoints in place of ConfigMaps.
    watches:
      - resources: [pods]
      - {resources: [configmaps], also: [endpoints]}
    needs:
      - {verbs: [patch], resources: [pods], scope: $scope, name: $any, level: likely, why: publishing its state}
      - {verbs: [create, patch], resources: [configmaps], also: [endpoints], scope: $scope, level: likely, why: its leader's key}
