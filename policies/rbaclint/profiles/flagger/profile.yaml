version: 1
profiles:
  flagger:
    title: Flagger
    source: "fluxcd/flagger: cmd/flagger"
    method: read
    releases: [1.37.0, 1.44.0]
    images: [flagger]
    daemon: [flagger]
    hidden_by: [remote]
    settings:
      scope: {flags: [namespace], fallback: $cluster, narrow: "pass -namespace=%s"}
      remote: {flags: [master]}
      elect: {switch: true, flags: [enable-leader-election]}
      home: {flags: [leader-election-namespace], fallback: kube-system}
    election:
      - {name: flagger-leader-election, scope: $home, when: {elect: true, scope: $cluster}}
      - {name: flagger-leader-election, scope: $scope, when: {elect: true}, unless: {scope: $cluster}}
    watches:
      - resources: [canaries.flagger.app, metrictemplates.flagger.app, alertproviders.flagger.app]
