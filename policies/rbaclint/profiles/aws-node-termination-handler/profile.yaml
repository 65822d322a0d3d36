version: 1
profiles:
  aws-node-termination-handler:
    title: AWS Node Termination Handler
    source: "aws/aws-node-termination-handler: pkg/node"
    method: read
    releases: [1.22.0, 1.25.6]
    images: [aws-node-termination-handler]
    daemon: [node-termination-handler]
    when: {dry: false}
    settings:
      dry: {switch: true, flags: [dry-run], env: [DRY_RUN]}
      gentle: {switch: true, flags: [cordon-only], env: [CORDON_ONLY]}
    needs:
      - {verbs: [get, list, patch], resources: [nodes], level: likely, why: cordoning a node}
      - {verbs: [list], resources: [pods], scope: $cluster, when: {gentle: false}, level: likely, why: draining a node}
      - {verbs: [create], resources: [pods/eviction], scope: $cluster, when: {gentle: false}, level: likely, why: draining a node}
