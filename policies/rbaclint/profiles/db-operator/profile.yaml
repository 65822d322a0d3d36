version: 1
profiles:
  # Its list of namespaces filters events, and does not narrow the cache.
  db-operator:
    title: DB Operator
    source: "db-operator/db-operator: cmd/main.go, internal/controller"
    method: read
    releases: [2.12.0, 2.41.0]
    images: [db-operator/db-operator]
    when: {hook: false}
    unless: {word: webhook}
    settings:
      hook: {switch: true, flags: [webhook]}
    watches:
      - resources: [dbinstances.kinda.rocks, databases.kinda.rocks, dbusers.kinda.rocks]
