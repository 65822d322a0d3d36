version: 1
profiles:
  renovate-operator:
    title: Renovate operator
    source: "mogenius/renovate-operator: src/cmd, src/controllers"
    method: read
    releases: [3.10.1, 6.0.1]
    images: [mogenius/renovate-operator]
    daemon: [renovate-operator]
    settings:
      scope: {env: [WATCH_NAMESPACE], fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s"}
      lock: {env: [LEADER_ELECTION_ID]}
      home: {env: [POD_NAMESPACE], fallback: $own}
    election:
      - {name: $lock, scope: $home, when: {lock: true}}
    watches:
      - resources: [renovatejobs.renovate-operator.mogenius.com, jobs.batch]
