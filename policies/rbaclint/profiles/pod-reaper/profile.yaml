version: 1
profiles:
  pod-reaper:
    title: pod-reaper
    source: "target/pod-reaper 035d65c: reaper"
    method: read
    images: [target/pod-reaper]
    daemon: [pod-reaper]
    settings:
      scope: {env: [NAMESPACE], fallback: $cluster, narrow: set NAMESPACE to %s}
    needs:
      - {verbs: [list], resources: [pods], scope: $scope, why: finding the pods to reap}
