version: 1
profiles:
  volsync:
    title: VolSync
    source: "backube/volsync: cmd/main.go, internal/controller"
    method: read
    releases: [0.10.0, 0.16.0]
    images: [backube/volsync]
    daemon: [manager]
    # Its movers have the same image.
    when: {word: manager}
    settings:
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: b95b3104.backube, when: {elect: true}}
    watches:
      - resources:
          [replicationsources.volsync.backube, replicationdestinations.volsync.backube, jobs.batch, persistentvolumeclaims,
           secrets, services, serviceaccounts, roles.rbac.authorization.k8s.io, rolebindings.rbac.authorization.k8s.io,
           volumesnapshots.snapshot.storage.k8s.io]
      - {resources: [storageclasses.storage.k8s.io], since: 0.9.0}
    needs:
      - {verbs: [list], resources: [volumepopulators.populator.storage.k8s.io], scope: $cluster, since: 0.10.0, probe: true,
         why: registering its volume populator}
