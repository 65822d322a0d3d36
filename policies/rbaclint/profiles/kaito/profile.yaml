version: 1
profiles:
  kaito:
    title: KAITO workspace controller
    source: "kaito-project/kaito: cmd/workspace, pkg/workspace/controllers"
    method: read
    releases: [0.4.4, 0.12.0]
    images: [kaito/workspace]
    daemon: [manager]
    settings:
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: ef60f9b0.io, when: {elect: true}}
    watches:
      - resources: [workspaces.kaito.sh, controllerrevisions.apps, deployments.apps, statefulsets.apps, jobs.batch]
      - {resources: [services], since: 0.12.0}
