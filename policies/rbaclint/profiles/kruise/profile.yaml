version: 1
profiles:
  kruise-manager:
    title: OpenKruise manager
    source: "openkruise/kruise: main.go, pkg/util/fieldindex"
    method: read
    releases: [1.6.0, 1.9.0]
    images: [kruise-manager]
    daemon: [manager]
    settings:
      scope: {flags: [namespace], fallback: $cluster, narrow: pass --namespace=%s}
      elect: {flags: [enable-leader-election], switch: true, fallback: "true"}
      lock: {flags: [leader-election-id], fallback: kruise-manager}
      home: {flags: [leader-election-namespace], fallback: kruise-system}
    election:
      - {name: $lock, scope: $home, when: {elect: true}}
    watches:
      - resources: [pods, persistentvolumeclaims]
      - {resources: [jobs.batch, imagepulljobs.apps.kruise.io], level: likely}

  kruise-daemon:
    title: OpenKruise daemon
    source: "openkruise/kruise: pkg/daemon"
    method: read
    releases: [1.6.0, 1.9.0]
    images: [kruise-manager]
    when: {word: kruise-daemon}
    watches:
      - {resources: [nodeimages.apps.kruise.io], name: $any, level: likely}
      - {resources: [pods], level: likely}
