version: 1
profiles:
  cockroach-operator:
    title: CockroachDB Operator
    source: "cockroachdb/cockroach-operator: cmd/cockroach-operator, pkg/controller"
    method: read
    releases: [2.14.0, 2.18.3]
    images: [cockroachdb/cockroach-operator]
    daemon: [cockroach-operator]
    settings:
      scope: {env: [WATCH_NAMESPACE], fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s"}
    watches:
      - resources:
          [crdbclusters.crdb.cockroachlabs.com, services, statefulsets.apps, poddisruptionbudgets.policy, jobs.batch]

  # The repository has no tags for the image's releases, so nothing is more than likely.
  cockroach-self-signer:
    title: CockroachDB self-signer
    source: "cockroachdb/helm-charts a26cc90: cmd/self-signer, pkg/generator, pkg/resource"
    method: read
    images: [cockroach-self-signer-cert]
    settings:
      home: {env: [NAMESPACE], fallback: $own}
      cleaned: {flags: [namespace], fallback: $own}
    needs:
      - verbs: [get]
        resources: [secrets]
        name: $any
        scope: $home
        when: {word: [generate, rotate]}
        level: likely
        why: reading its certificates
      - {verbs: [create], resources: [secrets], scope: $home, when: {word: generate}, level: likely, why: saving its certificates}
      - verbs: [delete]
        resources: [secrets]
        name: $any
        scope: $cleaned
        when: {word: cleanup}
        level: likely
        why: removing its certificates
