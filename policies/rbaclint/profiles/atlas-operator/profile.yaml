version: 1
profiles:
  atlas-operator:
    title: MongoDB Atlas Operator
    source: "mongodb/mongodb-atlas-kubernetes: internal/run, internal/operator, internal/controller"
    method: read
    releases: [2.4.0, 2.15.1]
    images: [mongodb-atlas-kubernetes-operator]
    daemon: [manager]
    settings:
      scope: {env: [WATCH_NAMESPACE], fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s"}
    watches:
      - resources:
          [atlasprojects.atlas.mongodb.com, atlasdeployments.atlas.mongodb.com, atlasdatabaseusers.atlas.mongodb.com,
           secrets]
