version: 1
profiles:
  upgrade-manager:
    title: Keiko upgrade manager
    source: "keikoproj/upgrade-manager: main.go, controllers"
    method: read
    releases: [1.0.0, 1.0.11]
    images: [keikoproj/rolling-upgrade-controller]
    daemon: [manager]
    since: 1.0.0
    settings:
      scope: {flags: [namespace], fallback: $cluster, narrow: pass --namespace=%s}
    watches:
      - resources: [rollingupgrades.upgrademgr.keikoproj.io, nodes]
