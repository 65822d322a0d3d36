version: 1
profiles:
  k8up:
    title: K8up
    source: "k8up-io/k8up: cmd/operator, operator"
    method: read
    releases: [2.10.0, 2.15.0]
    images: [k8up]
    daemon: [k8up]
    when: {word: operator}
    settings:
      elect: {switch: true, flags: [enable-leader-election], env: [BACKUP_ENABLE_LEADER_ELECTION], fallback: "true"}
    election:
      - {name: d2ab61da.syn.tools, when: {elect: true}}
    watches:
      - resources:
          [backups.k8up.io, restores.k8up.io, archives.k8up.io, checks.k8up.io, prunes.k8up.io, schedules.k8up.io,
           jobs.batch]
