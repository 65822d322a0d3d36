version: 1
profiles:
  patroni:
    title: Patroni
    source: "patroni 3.0.2, with Kubernetes as its store; patroni/patroni 4.1.4, only read: patroni/dcs/kubernetes.py"
    method: recorded
    releases: [3.0.2, 4.1.4]
    images: [patroni]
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

  # The image starts Patroni itself. Its tag is not Patroni's, so nothing is more than likely.
  spilo:
    title: Spilo
    source: "zalando/spilo 7cb50bd: postgres-appliance/scripts/configure_spilo.py; Patroni 3.0.2 as recorded"
    method: read
    images: [spilo-11, spilo-12, spilo-13, spilo-14, spilo-15, spilo-16, spilo-17, spilo-18]
    daemon: [launch.sh]
    when: {kubernetes: true}
    settings:
      kubernetes: {env: [DCS_ENABLE_KUBERNETES_API]}
      scope: {env: [NAMESPACE, POD_NAMESPACE], fallback: default}
    watches:
      - {resources: [pods], level: likely}
      - {resources: [endpoints], also: [configmaps], level: likely}
    needs:
      - {verbs: [patch], resources: [pods], scope: $scope, name: $any, level: likely, why: publishing its state}
      - verbs: [create, patch]
        resources: [endpoints]
        also: [configmaps]
        scope: $scope
        level: likely
        why: its leader's key
