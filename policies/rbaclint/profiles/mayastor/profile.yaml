version: 1
profiles:
  mayastor-diskpool-operator:
    title: Mayastor DiskPool operator
    source: "openebs/mayastor-control-plane: k8s/operators"
    method: read
    releases: [2.0.1, 2.7.1]
    images: [mayastor-operator-diskpool]
    daemon: [operator-diskpool]
    settings:
      scope: {flags: [namespace, "n"], env: [NAMESPACE], fallback: mayastor}
    watches:
      - resources: [diskpools.openebs.io]

  mayastor-csi-controller:
    title: Mayastor CSI controller
    source: "openebs/mayastor-control-plane: control-plane/csi-driver/src/bin/controller"
    method: read
    releases: [2.4.0, 2.7.1]
    images: [mayastor-csi-controller]
    daemon: [csi-controller]
    watches:
      - {resources: [persistentvolumes], level: likely}

  mayastor-csi-node:
    title: Mayastor CSI node plugin
    source: "openebs/mayastor-control-plane: control-plane/csi-driver/src/bin/node"
    method: read
    releases: [2.4.0, 2.7.1]
    images: [mayastor-csi-node]
    daemon: [csi-node]
    needs:
      - {verbs: [patch], resources: [nodes], name: $any, level: likely, since: 2.6.0, why: labelling its node}
