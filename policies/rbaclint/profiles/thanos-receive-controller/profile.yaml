version: 1
profiles:
  # The project tags its images by commit, so no releases are named.
  thanos-receive-controller:
    title: Thanos Receive controller
    source: "observatorium/thanos-receive-controller, as of January 2025: main.go"
    method: read
    images: [thanos-receive-controller]
    settings:
      scope: {flags: [namespace], fallback: default}
      generated: {flags: [configmap-generated-name]}
      annotate: {switch: true, flags: [annotate-pods-on-change]}
    watches:
      - {resources: [configmaps, statefulsets.apps]}
    needs:
      - {verbs: [get, update], resources: [configmaps], scope: $scope, name: $generated, level: likely, why: writing the hashring}
      - {verbs: [list, update], resources: [pods], scope: $scope, when: {annotate: true}, level: likely,
         why: marking pods when the hashring changes}
