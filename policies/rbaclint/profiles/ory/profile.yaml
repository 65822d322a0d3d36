version: 1
profiles:
  hydra-maester:
    title: Ory Hydra Maester
    source: "ory/hydra-maester: main.go, controllers"
    method: read
    releases: [0.0.36, 0.0.42]
    images: [hydra-maester]
    daemon: [manager]
    settings:
      scope: {flags: [namespace], fallback: $cluster, narrow: "pass --namespace=%s"}
    watches:
      - resources: [oauth2clients.hydra.ory.sh]

  oathkeeper-maester:
    title: Ory Oathkeeper Maester
    source: "ory/oathkeeper-maester: main.go, controllers"
    method: read
    releases: [0.1.10, 0.1.13]
    images: [oathkeeper-maester]
    daemon: [manager]
    settings:
      scope: {env: [NAMESPACE], fallback: $cluster, narrow: "set NAMESPACE to %s"}
    watches:
      - resources: [rules.oathkeeper.ory.sh]
