version: 1
profiles:
  stash:
    title: Stash
    source: "stashed/stash: pkg/controller"
    method: read
    releases: [0.34.0, 0.42.0]
    images: [appscode/stash, stashed/stash]
    daemon: [stash]
    since: 0.10.0
    when: {word: run}
    watches:
      - resources:
          [repositories.stash.appscode.com, backupconfigurations.stash.appscode.com, backupsessions.stash.appscode.com,
           restoresessions.stash.appscode.com, deployments.apps, daemonsets.apps, statefulsets.apps, jobs.batch]
