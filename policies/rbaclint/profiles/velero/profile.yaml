version: 1
profiles:
  velero:
    title: Velero
    source: 'vmware-tanzu/velero: pkg/cmd/server/server.go, pkg/client/factory.go'
    method: read
    releases: [1.10.0, 1.16.0, 1.18.1]
    images: [velero]
    daemon: [velero]
    since: 1.1.0
    when: {word: server}
    unless: {word: [node-agent, restic]}
    settings:
      restore_only: {flags: [restore-only], switch: true}
      partial: {flags: [disable-controllers], repeats: true}
      scope: {flags: [namespace, "n"], env: [VELERO_NAMESPACE], fallback: velero}
    watches:
      - {resources: [backups.velero.io, restores.velero.io, backupstoragelocations.velero.io], when: {partial: false}}
      - {resources: [backupstoragelocations.velero.io, podvolumebackups.velero.io, podvolumerestores.velero.io], since: 1.13.0}
      - {resources: [backuprepositories.velero.io], since: 1.10.0, unless: {partial: backup-repo}}
      - {resources: [downloadrequests.velero.io], since: 1.10.0, unless: {partial: download-request}}
      - {resources: [serverstatusrequests.velero.io], since: 1.10.0, unless: {partial: server-status-request}}
      - {resources: [schedules.velero.io], since: 1.10.0, when: {restore_only: false}, unless: {partial: schedule}}
      - resources: [deletebackuprequests.velero.io]
        since: 1.10.0
        when: {restore_only: false}
        unless: {partial: backup-deletion}
    needs:
      - {verbs: [get], resources: [namespaces], name: $scope, why: its checks at start}
      - {verbs: [list], resources: [namespaces], level: likely, why: taking a backup}

  velero-node-agent:
    title: Velero node agent
    source: 'vmware-tanzu/velero: pkg/cmd/cli/nodeagent, pkg/controller'
    method: read
    releases: [1.14.0, 1.18.1]
    images: [velero]
    daemon: [velero]
    when: {word: [node-agent, restic]}
    settings:
      scope: {flags: [namespace, "n"], env: [VELERO_NAMESPACE], fallback: velero}
    watches:
      - {resources: [podvolumebackups.velero.io, podvolumerestores.velero.io], before: 1.14.0}
      - {resources: [datauploads.velero.io, datadownloads.velero.io], since: 1.12.0, before: 1.14.0}
      # It picks its namespace with a field selector, so the request is made at the cluster scope.
      - resources: [podvolumebackups.velero.io, podvolumerestores.velero.io, datauploads.velero.io, datadownloads.velero.io]
        scope: $cluster
        since: 1.14.0
        long_standing: true
      - {resources: [pods], scope: $cluster}

  velero-install:
    title: Velero's install command
    source: "vmware-tanzu/velero: pkg/cmd/cli/install, pkg/install/install.go"
    method: read
    releases: [1.14.1, 1.18.1]
    images: [velero]
    when: {word: install}
    unless: {dry: true}
    settings:
      dry: {switch: true, flags: [dry-run]}
      apply: {switch: true, flags: [apply]}
    needs:
      - verbs: [create]
        resources: [customresourcedefinitions.apiextensions.k8s.io]
        scope: $cluster
        when: {apply: false}
        why: installing its CRDs
      - verbs: [patch]
        resources: [customresourcedefinitions.apiextensions.k8s.io]
        name: $any
        when: {apply: true}
        why: installing its CRDs
      - verbs: [get]
        resources: [customresourcedefinitions.apiextensions.k8s.io]
        name: $any
        why: waiting for its CRDs
