version: 1
profiles:
  pod-reaper:
    title: pod-reaper
    source: "target/pod-reaper: reaper"
    method: read
    releases: [2.6.0, 2.14.0]
    images: [target/pod-reaper]
    daemon: [pod-reaper]
    settings:
      scope: {env: [NAMESPACE], fallback: $cluster, narrow: set NAMESPACE to %s}
    needs:
      - {verbs: [list], resources: [pods], scope: $scope, why: finding the pods to reap}
