version: 1
profiles:
  tetragon:
    title: Tetragon
    source: "cilium/tetragon: pkg/manager, pkg/watcher/crdwatcher"
    method: read
    releases: [1.3.0, 1.7.0]
    images: [cilium/tetragon]
    daemon: [tetragon]
    # Its configuration may turn off its use of the API.
    watches:
      - {resources: [pods, tracingpolicies.cilium.io], level: likely}
      - {resources: [tracingpoliciesnamespaced.cilium.io], level: likely, since: 0.9.0}
      - {resources: [customresourcedefinitions.apiextensions.k8s.io], level: likely, since: 1.0.0}

  tetragon-operator:
    title: Tetragon operator
    source: "cilium/tetragon: operator/cmd, operator/crd, pkg/k8s/crdutils"
    method: read
    releases: [1.3.0, 1.7.0]
    images: [tetragon-operator]
    unless: {skips: true, told_to_skip: true}
    config: file
    settings:
      # Its configuration is a directory with one file for each option.
      file: {fallback: skip-crd-creation}
      skips: {text: '^\s*true'}
      told_to_skip: {switch: true, flags: [skip-crd-creation], env: [TETRAGON_OPERATOR_SKIP_CRD_CREATION]}
    needs:
      - {verbs: [get], resources: [customresourcedefinitions.apiextensions.k8s.io], name: $any, why: registering its CRDs}
      - {verbs: [create], resources: [customresourcedefinitions.apiextensions.k8s.io], level: likely, why: registering its CRDs}
