version: 1
profiles:
  popeye:
    title: Popeye
    source: "derailed/popeye: cmd/root.go, internal/scrub, internal/db/loader.go"
    method: read
    releases: [0.21.0, 0.22.1]
    images: [derailed/popeye]
    unless: {word: [version, help]}
    settings:
      everywhere: {flags: [all-namespaces, A], switch: true}
      sections: {flags: [sections, s]}
    needs:
      - verbs: [list]
        resources: &kinds
          [pods, serviceaccounts, deployments.apps, poddisruptionbudgets.policy, networkpolicies.networking.k8s.io]
        scope: $cluster
        when: {everywhere: true, sections: false}
        level: likely
        why: its scan
      - {verbs: [list], resources: *kinds, scope: $anywhere, when: {everywhere: false, sections: false}, level: likely,
         why: its scan}
