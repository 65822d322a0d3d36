version: 1
profiles:
  olm-operator-controller:
    title: OLM v1 operator controller
    source: "operator-framework/operator-controller: cmd/operator-controller, internal/operator-controller/controllers"
    method: read
    releases: [1.1.0, 1.11.0]
    images: [operator-framework/operator-controller]
    daemon: [operator-controller, manager]
    since: 1.0.0
    settings: &settings
      elect: {flags: [leader-elect], switch: true}
    election:
      - {name: 9c4404e7.operatorframework.io, when: {elect: true}}
    watches:
      - resources: [clusterextensions.olm.operatorframework.io, clustercatalogs.olm.operatorframework.io]

  olm-catalogd:
    title: OLM v1 catalogd
    source: "operator-framework/operator-controller: cmd/catalogd, internal/catalogd/controllers"
    method: read
    releases: [1.2.0, 1.11.0]
    images: [operator-framework/catalogd]
    daemon: [catalogd, manager]
    since: 1.0.0
    settings: *settings
    election:
      - {name: catalogd-operator-lock, when: {elect: true}}
    watches:
      - resources: [clustercatalogs.olm.operatorframework.io]
