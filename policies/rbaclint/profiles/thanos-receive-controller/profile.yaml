version: 1
profiles:
  # The project tags its images by commit, so nothing is more than likely.
  thanos-receive-controller:
    title: Thanos Receive controller
    source: "observatorium/thanos-receive-controller 01f5805, and as of January 2025: main.go"
    method: read
    images: [thanos-receive-controller]
    settings:
      scope: {flags: [namespace], fallback: default}
      generated: {flags: [configmap-generated-name]}
      annotate: {switch: true, flags: [annotate-pods-on-change]}
    watches:
      - {resources: [configmaps, statefulsets.apps], level: likely}
    needs:
      - {verbs: [get, update], resources: [configmaps], scope: $scope, name: $generated, level: likely, why: writing the hashring}
      - {verbs: [list, update], resources: [pods], scope: $scope, when: {annotate: true}, level: likely,
         why: marking pods when the hashring changes}
