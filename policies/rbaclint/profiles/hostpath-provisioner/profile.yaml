version: 1
profiles:
  kubevirt-hostpath-provisioner:
    title: KubeVirt's hostpath provisioner
    source: "kubevirt/hostpath-provisioner: cmd/provisioner, controller"
    method: read
    releases: [0.21.0, 0.25.2]
    images: [kubevirt/hostpath-provisioner]
    daemon: [hostpath-provisioner]
    watches:
      - resources: [persistentvolumes, persistentvolumeclaims, storageclasses.storage.k8s.io]
    needs:
      - {verbs: [create, delete], resources: [persistentvolumes], scope: $cluster, level: likely, why: provisioning}
