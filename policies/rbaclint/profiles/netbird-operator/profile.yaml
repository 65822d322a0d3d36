version: 1
profiles:
  netbird-operator:
    title: NetBird operator
    source: "netbirdio/kubernetes-operator: cmd/main.go, internal/controller"
    method: read
    releases: [0.1.6, 0.8.0]
    images: [netbirdio/kubernetes-operator, netbirdio/netbird-operator]
    settings:
      elect: {switch: true, flags: [leader-elect]}
      manages: {flags: [netbird-api-key]}
    election:
      - {name: operator.netbird.io, when: {elect: true}}
    watches:
      - resources: [nbsetupkeys.netbird.io]
      - when: {manages: true}
        resources: [services, nbroutingpeers.netbird.io, nbresources.netbird.io, nbgroups.netbird.io, nbpolicies.netbird.io]
