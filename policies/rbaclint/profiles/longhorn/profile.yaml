version: 1
profiles:
  longhorn-manager:
    title: Longhorn manager
    source: "longhorn/longhorn-manager: app/daemon.go, datastore/datastore.go, upgrade/upgrade.go, util, webhook"
    method: read
    releases: &releases [1.6.0, 1.12.1]
    images: [longhorn-manager]
    daemon: [longhorn-manager]
    when: {word: daemon}
    election:
      - name: longhorn-manager-upgrade-lock
      - {name: longhorn-manager-webhook-lock, since: 1.7.3}
      - {name: longhorn-webhook-cert-rotation, since: 1.11.3, level: likely}
    # It watches its own kinds in every namespace, though it keeps them in one.
    watches:
      - &cluster
        resources:
          [pods, nodes, persistentvolumes, persistentvolumeclaims, volumeattachments.storage.k8s.io,
           csidrivers.storage.k8s.io, storageclasses.storage.k8s.io, priorityclasses.scheduling.k8s.io,
           volumes.longhorn.io, replicas.longhorn.io, engines.longhorn.io, nodes.longhorn.io, settings.longhorn.io,
           engineimages.longhorn.io, instancemanagers.longhorn.io, sharemanagers.longhorn.io, snapshots.longhorn.io,
           backups.longhorn.io, backuptargets.longhorn.io, backupvolumes.longhorn.io,
           backingimages.longhorn.io, backingimagemanagers.longhorn.io, backingimagedatasources.longhorn.io,
           recurringjobs.longhorn.io, orphans.longhorn.io, supportbundles.longhorn.io, systembackups.longhorn.io,
           systemrestores.longhorn.io]
      - &own
        scope: $own
        resources: [configmaps, secrets, services, cronjobs.batch, poddisruptionbudgets.policy, daemonsets.apps, deployments.apps]
      - &attachments {resources: [volumeattachments.longhorn.io], since: 1.5.0}
      - &images {resources: [backupbackingimages.longhorn.io], since: 1.6.0}
      - &leases {resources: [leases.coordination.k8s.io], since: 1.7.0}
      - &endpoints {resources: [endpoints], scope: $own, since: 1.7.0}
      - &frontends {resources: [enginefrontends.longhorn.io], since: 1.12.0}
      - &shards {resources: [shards.longhorn.io, shardgroups.longhorn.io], since: 1.12.1}
      # The webhook has a cache of its own.
      - {resources: [secrets], since: 1.6.0}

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
    watches: [*cluster, *own, *attachments, *images, *leases, *endpoints, *frontends, *shards]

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
