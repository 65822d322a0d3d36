version: 1
profiles:
  clustersecret:
    title: ClusterSecret
    source: "zakkg3/ClusterSecret, chart release 0.7.0: src/handlers.py, src/kubernetes_utils.py, Dockerfile"
    method: read
    images: [clustersecret/clustersecret]
    watches:
      - resources: [clustersecrets.clustersecret.io, namespaces]
    needs:
      - {verbs: [patch], resources: [clustersecrets.clustersecret.io], scope: $cluster, level: likely, why: its kopf handlers}
