version: 1
profiles:
  twingate-operator:
    title: Twingate operator
    source: "Twingate/kubernetes-operator: app/handlers"
    method: read
    releases: [0.16.0, 2.0.0]
    images: [twingate/kubernetes-operator]
    settings:
      scope: {kopf: true}
    needs:
      - verbs: [list, watch, patch]
        resources:
          [twingateconnectors.twingate.com, twingategroups.twingate.com, twingateresources.twingate.com,
           twingateresourceaccesses.twingate.com]
        scope: $scope
        why: its kopf handlers
      - {verbs: [list, watch], resources: [services], scope: $scope, why: its kopf handlers}
