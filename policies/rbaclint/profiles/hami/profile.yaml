version: 1
profiles:
  hami-scheduler:
    title: HAMi scheduler
    source: "Project-HAMi/HAMi: cmd/scheduler, pkg/scheduler/scheduler.go"
    method: read
    releases: [2.5.0, 2.10.0]
    images: [projecthami/hami]
    daemon: [scheduler]
    when: {word: scheduler}
    # It follows the lock of the kube-scheduler beside it, and takes none.
    election: []
    settings:
      elect: {switch: true, flags: [leader-elect]}
      home: {flags: [leader-elect-resource-namespace], fallback: $cluster}
    watches:
      - resources: [pods, nodes]
      - {resources: [resourcequotas], since: 2.7.0}
      - {resources: [leases.coordination.k8s.io], scope: $home, when: {elect: true}}

  hami-device-plugin:
    title: HAMi device plugin
    source: "Project-HAMi/HAMi: pkg/device-plugin, pkg/util/util.go"
    method: read
    releases: [2.5.0, 2.10.0]
    images: [projecthami/hami]
    daemon: [nvidia-device-plugin]
    when: {word: nvidia-device-plugin}
    needs:
      - {verbs: [get, patch], resources: [nodes], name: $any, why: registering its node's devices}

  hami-monitor:
    title: HAMi's vGPU monitor
    source: "Project-HAMi/HAMi: cmd/vGPUmonitor"
    method: read
    releases: [2.5.0, 2.10.0]
    images: [projecthami/hami]
    daemon: [vGPUmonitor]
    when: {word: vGPUmonitor}
    watches:
      - resources: [pods]
