version: 1
profiles:
  retina-agent:
    title: Retina agent
    source: "microsoft/retina: cmd/standard/daemon.go, pkg/controllers/daemon"
    method: read
    releases: [0.10.1, 1.2.6]
    images: [retina-agent]
    daemon: [controller]
    when: {file: true, pods: true}
    unless: {word: hubble-control-plane}
    config: file
    settings:
      file: {flags: [config]}
      pods: {key: [enablePodLevel]}
      remote: {key: [remoteContext]}
    watches:
      - resources: [nodes, services]
      - {resources: [pods], when: {remote: false}}

  retina-operator:
    title: Retina operator
    source: "microsoft/retina: operator/cmd, pkg/controllers/operator/capture"
    method: read
    releases: [0.10.1, 1.2.6]
    images: [retina-operator]
    daemon: [retina-operator]
    unless: {word: manage-cilium-crds}
    settings:
      elect: {switch: true, flags: [enable-leader-election]}
    election:
      - {name: 16937e39.retina.sh, when: {elect: true}}
    watches:
      - resources: [captures.retina.sh, jobs.batch]
