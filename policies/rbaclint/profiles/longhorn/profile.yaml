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
    watches: &datastore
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

  longhorn-uninstall:
    title: Longhorn's uninstall job
    source: "longhorn/longhorn-manager: app/uninstall.go, datastore/datastore.go"
    method: read
    releases: *releases
    images: [longhorn-manager]
    when: {word: uninstall}
    watches: *datastore

  longhorn-upgrade:
    title: Longhorn's upgrade jobs
    source: "longhorn/longhorn-manager: app/pre_upgrade.go, app/post_upgrade.go, upgrade/util"
    method: read
    releases: *releases
    images: [longhorn-manager]
    when: {word: [pre-upgrade, post-upgrade]}
    needs:
      - {verbs: [get], resources: [settings.longhorn.io], name: $any, when: {word: pre-upgrade}, why: checking the upgrade path}
      - {verbs: [get], resources: [daemonsets.apps], name: longhorn-manager, when: {word: post-upgrade}, why: waiting for the managers}
      - {verbs: [list], resources: [pods], when: {word: post-upgrade}, why: waiting for the managers}
