version: 1
profiles:
  csi-addons-controller:
    title: CSI-Addons controller
    source: "csi-addons/kubernetes-csi-addons: cmd/manager/main.go, internal/controller, internal/util/config.go"
    method: read
    releases: [0.11.0, 0.14.0]
    images: [csiaddons/k8s-controller]
    daemon: [csi-addons-manager, manager]
    settings:
      elect: {flags: [leader-elect], switch: true}
      home: {flags: [namespace], fallback: csi-addons-system}
    election:
      - {name: e8cd140a.openshift.io, when: {elect: true}}
    watches:
      - resources:
          [csiaddonsnodes.csiaddons.openshift.io, networkfences.csiaddons.openshift.io,
           networkfenceclasses.csiaddons.openshift.io, reclaimspacejobs.csiaddons.openshift.io,
           reclaimspacecronjobs.csiaddons.openshift.io, encryptionkeyrotationjobs.csiaddons.openshift.io,
           encryptionkeyrotationcronjobs.csiaddons.openshift.io, volumereplications.replication.storage.openshift.io,
           volumegroupreplications.replication.storage.openshift.io,
           volumegroupreplicationcontents.replication.storage.openshift.io, persistentvolumeclaims,
           storageclasses.storage.k8s.io]
      - {resources: [volumeattachments.storage.k8s.io], since: 0.14.0}
    needs:
      - {verbs: [get], resources: [configmaps], scope: $home, name: csi-addons-config, why: reading its settings}

  csi-addons-sidecar:
    title: CSI-Addons sidecar
    source: "csi-addons/kubernetes-csi-addons: sidecar/main.go, sidecar/internal/csiaddonsnode"
    method: read
    releases: [0.11.0, 0.14.0]
    images: [csiaddons/k8s-sidecar]
    settings:
      home: {flags: [namespace], fallback: $own}
    # It takes a lock only beside a driver with a controller service, which the manifests do not show.
    election: []
    needs:
      - {verbs: [get], resources: [pods], scope: $home, name: $any, level: likely, why: finding its owner}
      - {verbs: [get, create], resources: [csiaddonsnodes.csiaddons.openshift.io], scope: $home, level: likely,
         why: announcing its driver}
