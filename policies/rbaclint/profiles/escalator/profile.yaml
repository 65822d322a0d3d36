version: 1
profiles:
  escalator:
    title: Escalator
    source: "atlassian/escalator: cmd, pkg/k8s"
    method: read
    releases: [1.10.0, 1.16.2]
    images: [atlassian/escalator]
    settings:
      elect: {flags: [leader-elect], switch: true}
      lock: {flags: [leader-elect-config-name], fallback: escalator-leader-elect}
      home: {flags: [leader-elect-config-namespace], fallback: kube-system}
    election:
      - {name: $lock, scope: $home, when: {elect: true}}
    watches:
      - resources: [pods, nodes]
    needs:
      - {verbs: [get, update, delete], resources: [nodes], level: likely, why: tainting and removing nodes}
