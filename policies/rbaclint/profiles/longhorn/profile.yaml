version: 1
profiles:
  longhorn-manager:
    title: Longhorn manager
    source: "longhorn/longhorn-manager: datastore/datastore.go, util/informer.go, upgrade/upgrade.go"
    method: read
    releases: &releases [1.6.0, 1.12.1]
    images: [longhorn-manager]
    daemon: [longhorn-manager]
    when: {word: daemon}
    election:
      - name: longhorn-manager-upgrade-lock
    watches:
      - resources:
          [pods, nodes, persistentvolumes, persistentvolumeclaims, volumeattachments.storage.k8s.io,
           csidrivers.storage.k8s.io, storageclasses.storage.k8s.io, priorityclasses.scheduling.k8s.io]
      - scope: $own
        resources:
          [configmaps, secrets, services, cronjobs.batch, poddisruptionbudgets.policy, daemonsets.apps, deployments.apps,
           volumes.longhorn.io, replicas.longhorn.io, engines.longhorn.io, nodes.longhorn.io, settings.longhorn.io,
           engineimages.longhorn.io, instancemanagers.longhorn.io, backups.longhorn.io, snapshots.longhorn.io]

  longhorn-driver-deployer:
    title: Longhorn driver deployer
    source: "longhorn/longhorn-manager: app/driver.go, csi/deployment.go"
    method: read
    releases: *releases
    images: [longhorn-manager]
    daemon: [longhorn-manager]
    when: {word: deploy-driver}
    needs:
      - verbs: [get, create]
        resources: [deployments.apps, daemonsets.apps, csidrivers.storage.k8s.io]
        level: likely
        why: deploying the CSI driver
