version: 1
profiles:
  aiven-operator:
    title: Aiven operator
    source: "aiven/aiven-operator: main.go, controllers"
    method: read
    releases: [0.22.0, 0.44.0]
    images: [aiven-operator]
    daemon: [manager]
    settings:
      scope: {env: [WATCHED_NAMESPACES], since: 0.26.0, fallback: $cluster, narrow: "set WATCHED_NAMESPACES to %s"}
      elect: {flags: [leader-elect], switch: true}
    election:
      - {name: 40db2fac.aiven.io, when: {elect: true}}
    watches:
      - resources:
          [secrets, clickhouses.aiven.io, connectionpools.aiven.io, databases.aiven.io, grafanas.aiven.io, kafkas.aiven.io,
           kafkaacls.aiven.io, kafkaconnects.aiven.io, kafkaconnectors.aiven.io, kafkaschemas.aiven.io,
           kafkatopics.aiven.io, mysqls.aiven.io, opensearches.aiven.io, postgresqls.aiven.io, projects.aiven.io,
           projectvpcs.aiven.io, serviceintegrations.aiven.io, serviceusers.aiven.io]
