version: 1
profiles:
  kured:
    title: kured
    source: "kubereboot/kured: cmd/kured, pkg/daemonsetlock"
    method: read
    releases: [1.15.0, 1.23.0]
    images: [kured]
    daemon: [kured]
    settings:
      home: {flags: [ds-namespace], env: [KURED_DS_NAMESPACE], fallback: kube-system}
      lock: {flags: [ds-name], env: [KURED_DS_NAME], fallback: kured}
    needs:
      - {verbs: [get], resources: [daemonsets.apps], scope: $home, name: $lock, why: its lock}
      - {verbs: [update], resources: [daemonsets.apps], scope: $home, name: $lock, level: likely, why: its lock}
      - {verbs: [get, patch], resources: [nodes], name: $any, level: likely, why: draining its node}
      - {verbs: [list], resources: [pods], scope: $cluster, level: likely, why: draining its node}
