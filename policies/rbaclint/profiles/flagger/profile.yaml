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
      - {name: flagger-leader-election, scope: $home, since: 1.22.0, long_standing: true,
         when: {elect: true, scope: $cluster}}
      - {name: flagger-leader-election, scope: $scope, since: 1.22.0, long_standing: true,
         when: {elect: true}, unless: {scope: $cluster}}
    watches:
      - resources: [canaries.flagger.app]
      - {resources: [metrictemplates.flagger.app, alertproviders.flagger.app], since: 1.0.0, long_standing: true}
