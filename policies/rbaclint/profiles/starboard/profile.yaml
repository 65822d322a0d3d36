version: 1
profiles:
  starboard-operator:
    title: Starboard Operator
    source: "aquasecurity/starboard: pkg/operator, pkg/starboard/config.go"
    method: read
    releases: [0.15.23, 0.15.37]
    images: [starboard-operator]
    daemon: [starboard-operator]
    settings:
      home: {env: [OPERATOR_NAMESPACE], fallback: $own}
      scans: {env: [OPERATOR_VULNERABILITY_SCANNER_ENABLED], fallback: "true"}
      elect: {env: [OPERATOR_LEADER_ELECTION_ENABLED]}
      lock: {env: [OPERATOR_LEADER_ELECTION_ID], fallback: starboard-lock}
    election:
      - {name: $lock, scope: $home, when: {elect: true}}
    needs:
      - {verbs: [get], resources: [configmaps, secrets], scope: $home, name: starboard, why: its settings}
    watches:
      - {resources: [jobs.batch], scope: $home, when: {scans: true}}
