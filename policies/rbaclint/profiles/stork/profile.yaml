version: 1
profiles:
  stork:
    title: Stork
    source: "libopenstorage/stork: cmd/stork, pkg/cache"
    method: read
    releases: [23.7.0, 24.3.2]
    images: [openstorage/stork]
    daemon: [stork]
    settings:
      elect: {switch: true, flags: [leader-elect], fallback: "true"}
      lock: {flags: [lock-object-name], fallback: stork}
      home: {flags: [lock-object-namespace], fallback: kube-system}
    election:
      - {name: $lock, scope: $home, resources: [configmaps], before: 24.4.0, when: {elect: true}, level: likely}
      - {name: $lock, scope: $home, since: 23.7.0, when: {elect: true}, level: likely}
    watches:
      - {resources: [pods], since: 24.3.2, level: likely}
