version: 1
profiles:
  parca-agent:
    title: Parca Agent
    source: "parca-dev/parca-agent: reporter/metadata/containermetadata.go"
    method: read
    releases: [0.35.1, 0.49.0]
    images: [parca-agent]
    daemon: [parca-agent]
    watches:
      - {resources: [pods]}
    needs:
      - {verbs: [get], resources: [nodes], why: the labels of its node}
