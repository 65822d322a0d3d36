version: 1
profiles:
  oci-csi-controller:
    title: Oracle Cloud CSI controller
    source: "oracle/oci-cloud-controller-manager: pkg/csi/driver/driver.go, pkg/csi-util"
    method: read
    releases: [1.30.0, 1.35.0]
    daemon: [oci-csi-controller-driver]
    programs: [oci-csi-controller-driver]
    hidden_by: [remote]
    settings:
      remote: {flags: [master]}
    watches:
      - {resources: [serviceaccounts], since: 1.30.0, level: likely}
    needs:
      - {verbs: [get], resources: [nodes], scope: $cluster, level: likely, why: finding the instance to attach to}

  oci-csi-node:
    title: Oracle Cloud CSI node plugin
    source: "oracle/oci-cloud-controller-manager: pkg/csi/driver/bv_node.go, pkg/csi-util"
    method: read
    releases: [1.30.0, 1.35.0]
    daemon: [oci-csi-node-driver]
    programs: [oci-csi-node-driver]
    hidden_by: [remote]
    settings:
      remote: {flags: [master]}
    needs:
      - {verbs: [get], resources: [nodes], name: $any, level: likely, why: reading its node's zone}
