version: 1
profiles:
  clustersecret:
    title: ClusterSecret
    source: "zakkg3/ClusterSecret: src/handlers.py, src/kubernetes_utils.py, Dockerfile"
    method: read
    releases: [0.0.10, 0.0.14]
    images: [clustersecret/clustersecret]
    watches:
      - resources: [clustersecrets.clustersecret.io, namespaces]
    needs:
      - {verbs: [patch], resources: [clustersecrets.clustersecret.io], scope: $cluster, level: likely, why: its kopf handlers}
