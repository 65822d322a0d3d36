version: 1
profiles:
  pocket-id-operator:
    title: Pocket ID operator
    source: "aclerici38/pocket-id-operator: cmd/main.go, internal/controller"
    method: read
    releases: [0.0.1, 0.14.1]
    images: [aclerici38/pocket-id-operator]
    settings:
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: a806767b.pocketid.internal, when: {elect: true}}
    watches:
      - resources:
          [pocketidinstances.pocketid.internal, pocketidusers.pocketid.internal, pocketidusergroups.pocketid.internal,
           pocketidoidcclients.pocketid.internal, deployments.apps, statefulsets.apps, services, persistentvolumeclaims, secrets]
      - {resources: [pocketidapis.pocketid.internal], since: 0.11.0}
