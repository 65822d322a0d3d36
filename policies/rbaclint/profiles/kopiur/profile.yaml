version: 1
profiles:
  # Single files were read, of no known release, so nothing is more than likely.
  kopiur:
    title: Kopiur
    source: "home-operations/kopiur 1014805, 01c30a0: crates/controller/src/controllers.rs, config.rs"
    method: read
    images: [kopiur-controller]
    settings:
      scope: {flags: [namespace], fallback: $cluster, narrow: pass --namespace=%s}
    watches:
      - resources:
          [snapshots.kopiur.home-operations.com, snapshotpolicies.kopiur.home-operations.com,
           snapshotschedules.kopiur.home-operations.com, repositories.kopiur.home-operations.com, jobs.batch, configmaps]
        level: likely
      - {resources: [clusterrepositories.kopiur.home-operations.com, namespaces], when: {scope: $cluster}, level: likely}
