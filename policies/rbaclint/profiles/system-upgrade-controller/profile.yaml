version: 1
profiles:
  system-upgrade-controller:
    title: System Upgrade Controller
    source: "rancher/system-upgrade-controller: main.go, pkg/upgrade"
    method: read
    releases: [0.13.0, 0.20.1]
    images: [system-upgrade-controller]
    daemon: [system-upgrade-controller]
    hidden_by: [remote]
    settings:
      remote: {flags: [master], env: [SYSTEM_UPGRADE_CONTROLLER_MASTER_URL, SYSTEM_UPGRADE_CONTROLLER_KUBE_CONFIG]}
      scope: {flags: [namespace], env: [SYSTEM_UPGRADE_CONTROLLER_NAMESPACE], fallback: $own}
    watches:
      - resources: [plans.upgrade.cattle.io, jobs.batch, secrets, nodes]
    needs:
      - {verbs: [get], resources: [namespaces], name: kube-system, why: identifying the cluster}
