version: 1
profiles:
  kube-httpcache:
    title: kube-httpcache
    source: "mittwald/kube-httpcache: cmd/kube-httpcache, pkg/watcher"
    method: read
    releases: [0.7.0, 0.9.1]
    images: [kube-httpcache]
    settings:
      backends: {switch: true, flags: [backend-watch], fallback: "true"}
      backend: {flags: [backend-service], fallback: $any}
      behind: {flags: [backend-namespace], fallback: $anywhere}
      frontends: {switch: true, flags: [frontend-watch]}
      frontend: {flags: [frontend-service], fallback: $any}
      peers: {flags: [frontend-namespace], fallback: $anywhere}
    needs:
      - {verbs: [watch], resources: [endpoints], scope: $behind, name: $backend, when: {backends: true},
         why: finding its backends}
      - {verbs: [get], resources: [pods], scope: $behind, name: $any, when: {backends: true}, level: likely,
         why: finding its backends}
      - {verbs: [watch], resources: [endpoints], scope: $peers, name: $frontend, when: {frontends: true},
         why: finding its peers}
