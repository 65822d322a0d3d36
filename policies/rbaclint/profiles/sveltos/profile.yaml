version: 1
profiles:
  sveltos-addon-controller:
    title: Sveltos add-on controller
    source: "projectsveltos/addon-controller: pkg/app, controllers"
    method: read
    releases: [0.49.0, 1.14.0]
    images: [projectsveltos/addon-controller]
    daemon: [manager]
    unless: {prepares: true}
    settings:
      prepares: {switch: true, env: [IS_INITIALIZATION]}
      shard: {flags: [shard-key]}
    watches:
      - resources:
          [clustersummaries.config.projectsveltos.io, sveltosclusters.lib.projectsveltos.io, configmaps, secrets]
      - resources:
          [clusterprofiles.config.projectsveltos.io, profiles.config.projectsveltos.io,
           clustersets.lib.projectsveltos.io, sets.lib.projectsveltos.io]
        when: {shard: false}
