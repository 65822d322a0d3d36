version: 1
profiles:
  kuadrant-operator:
    title: Kuadrant operator
    source: "Kuadrant/kuadrant-operator: cmd, internal/controller/state_of_the_world.go"
    method: read
    releases: [1.3.0, 1.5.2]
    images: [kuadrant-operator]
    daemon: [manager]
    settings:
      elect: {flags: [leader-elect], switch: true}
    election:
      - {name: f139389e.kuadrant.io, when: {elect: true}}
    watches:
      - resources:
          [kuadrants.kuadrant.io, dnspolicies.kuadrant.io, tlspolicies.kuadrant.io, authpolicies.kuadrant.io,
           ratelimitpolicies.kuadrant.io]
