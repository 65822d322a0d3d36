version: 1
profiles:
  harvester-csi:
    title: Harvester CSI plugin
    source: "harvester/harvester-csi-driver: pkg/csi/manager.go, pkg/controller/node"
    method: read
    releases: [0.2.3, 0.2.9]
    images: [harvester-csi-driver]
    since: 0.2.3
    # Its kubeconfig is for the Harvester cluster. These requests go to the guest cluster, as the pod's account.
    settings:
      kubeconfig: {flags: [kubeconfig]}
    election:
      - {name: harvester-csi-node-monitor, scope: kube-system, level: likely}
    watches:
      - {resources: [nodes, pods], level: likely}
