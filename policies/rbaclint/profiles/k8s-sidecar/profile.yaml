version: 1
profiles:
  k8s-sidecar:
    title: k8s-sidecar
    source: 'kiwigrid/k8s-sidecar: src'
    method: read
    releases: [1.24.0, 2.10.1]
    images: [k8s-sidecar]
    when: {label: true}
    settings:
      kind: {env: [RESOURCE], fallback: configmap}
      label: {env: [LABEL]}
      method: {env: [METHOD]}
      named: {env: [RESOURCE_NAME]}
      scope: {env: [NAMESPACE], fallback: $own, narrow: set NAMESPACE to %s, all: ALL}
    needs:
      - verbs: [list]
        resources: [configmaps]
        scope: $scope
        when: {kind: [configmap, both], method: [LIST, SLEEP]}
        unless: {named: true}
        why: collecting files
      - verbs: [watch]
        resources: [configmaps]
        scope: $scope
        when: {kind: [configmap, both]}
        unless: {method: [LIST, SLEEP], named: true}
        why: collecting files
      - verbs: [get]
        resources: [configmaps]
        scope: $scope
        name: $any
        level: likely
        when: {kind: [configmap, both], named: true}
        unless: {scope: $cluster}
        why: collecting files
      - verbs: [list]
        resources: [secrets]
        scope: $scope
        when: {kind: [secret, both], method: [LIST, SLEEP]}
        unless: {named: true}
        why: collecting files
      - verbs: [watch]
        resources: [secrets]
        scope: $scope
        when: {kind: [secret, both]}
        unless: {method: [LIST, SLEEP], named: true}
        why: collecting files
      - verbs: [get]
        resources: [secrets]
        scope: $scope
        name: $any
        level: likely
        when: {kind: [secret, both], named: true}
        unless: {scope: $cluster}
        why: collecting files
