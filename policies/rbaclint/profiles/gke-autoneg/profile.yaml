version: 1
profiles:
  gke-autoneg:
    title: GKE Autoneg controller
    source: "GoogleCloudPlatform/gke-autoneg-controller: main.go, controllers"
    method: read
    releases: [1.3.0, 2.0.1]
    images: [gke-autoneg-controller]
    daemon: [manager]
    settings:
      scope: {flags: [namespaces], fallback: $cluster, narrow: pass --namespaces=%s}
      elect: {flags: [leader-elect], switch: true}
      elect_by_default: {flags: [leader-elect], switch: true, fallback: "true"}
      groups: {flags: [use-svcneg], switch: true, fallback: "true"}
    election:
      - {name: 9fe89c94.controller.autoneg.dev, when: {elect: true}, before: 2.0.0}
      - {name: 9fe89c94.controller.autoneg.dev, when: {elect_by_default: true}, since: 2.0.0}
    watches:
      - resources: [services]
      - {resources: [servicenetworkendpointgroups.networking.gke.io], when: {groups: true}, since: 2.0.0}
