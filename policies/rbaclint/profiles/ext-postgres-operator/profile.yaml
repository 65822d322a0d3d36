version: 1
profiles:
  # The lock's name takes in the name of the instance.
  ext-postgres-operator:
    title: External PostgreSQL operator
    source: "movetokube/postgres-operator: cmd, internal/controller"
    method: read
    releases: [1.3.3, 2.4.0]
    images: [movetokube/postgres-operator]
    settings:
      scope: {env: [WATCH_NAMESPACE], fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s"}
      elect: {switch: true, flags: [leader-elect], fallback: "true"}
    election:
      - {since: 2.4.0, when: {elect: true}}
    watches:
      - resources: [postgres.db.movetokube.com, postgresusers.db.movetokube.com]
      - {resources: [secrets], before: 2.0.0}
    needs:
      - {verbs: [get], resources: [configmaps], name: $any, before: 2.0.0, why: leader election}
