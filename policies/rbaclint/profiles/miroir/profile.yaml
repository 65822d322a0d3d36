version: 1
profiles:
  miroir-controller:
    title: miroir controller
    source: "home-operations/miroir: cmd/main.go, internal/topology, internal/membership, internal/export"
    method: read
    releases: [0.11.2, 0.11.22]
    images: [miroir-controller]
    since: 0.11.2
    when: {mode: controller}
    settings:
      mode: {flags: [mode]}
      home: {flags: [namespace], env: [POD_NAMESPACE], fallback: $cluster}
      gateway: {flags: [gateway-image]}
      elect: {switch: true, flags: [leader-elect]}
      lock: {flags: [leader-election-id], fallback: miroir-controller}
      locks: {flags: [leader-election-namespace], fallback: $own}
    election:
      - {name: $lock, scope: $locks, when: {elect: true}}
    watches:
      - resources:
          [miroirvolumes.miroir.home-operations.com, miroirnodes.miroir.home-operations.com,
           miroirnodegroups.miroir.home-operations.com, nodes]
      - {resources: [deployments.apps, services], scope: $home, when: {gateway: true}}

  miroir-agent:
    title: miroir agent
    source: "home-operations/miroir: cmd/main.go, internal/agent"
    method: read
    releases: [0.11.2, 0.11.22]
    images: [miroir-agent]
    since: 0.11.2
    when: {mode: agent}
    settings:
      mode: {flags: [mode]}
    election: []
    watches:
      - resources:
          [miroirvolumes.miroir.home-operations.com, miroirsnapshots.miroir.home-operations.com,
           miroirsnapshotgroups.miroir.home-operations.com]
        condition: on a node that has a pool
    needs:
      - {verbs: [get], resources: [miroirnodes.miroir.home-operations.com], scope: $cluster, name: $any, why: finding its pools}
