version: 1
profiles:
  csi-addons-controller:
    title: CSI-Addons controller
    source: "csi-addons/kubernetes-csi-addons: cmd/manager/main.go, internal/controller/csiaddons"
    method: read
    releases: [0.11.0, 0.14.0]
    images: [csiaddons/k8s-controller]
    daemon: [csi-addons-manager, manager]
    settings:
      elect: {flags: [leader-elect], switch: true}
    election:
      - {name: e8cd140a.openshift.io, when: {elect: true}}
    watches:
      - resources: [csiaddonsnodes.csiaddons.openshift.io, networkfences.csiaddons.openshift.io]
      - {resources: [persistentvolumeclaims, reclaimspacecronjobs.csiaddons.openshift.io], level: likely}
