version: 1
profiles:
  kube-arangodb:
    title: ArangoDB operator
    source: "arangodb/kube-arangodb: cmd/cmd.go, pkg/operator"
    method: read
    releases: [1.2.43, 1.4.4]
    images: [kube-arangodb, kube-arangodb-enterprise]
    when: {deployments: true}
    settings:
      deployments: {switch: true, flags: [operator.deployment]}
      alone: {switch: true, flags: [mode.single]}
      scope: {env: [MY_POD_NAMESPACE], fallback: $own}
    election:
      - {name: arango-deployment-operator, scope: $scope, since: 1.2.43, when: {alone: false}}
    watches:
      - resources: [arangodeployments.database.arangodb.com]
    needs:
      - {verbs: [get], resources: [pods], scope: $scope, name: $any, why: finding its own image}
