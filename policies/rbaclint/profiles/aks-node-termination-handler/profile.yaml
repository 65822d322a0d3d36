version: 1
profiles:
  aks-node-termination-handler:
    title: AKS node termination handler
    source: "maksim-paskal/aks-node-termination-handler: internal, pkg/api"
    method: read
    releases: [1.0.12, 1.0.19]
    images: [aks-node-termination-handler]
    settings:
      named: {flags: [resource.name]}
      dry: {flags: [dryRun], switch: true}
    needs:
      - {verbs: [get], resources: [nodes], name: $any, when: {named: false}, why: finding its node's virtual machine}
      - {verbs: [patch], resources: [nodes], name: $any, when: {dry: false}, level: likely, why: cordoning its node}
      - {verbs: [list], resources: [pods], scope: $cluster, when: {dry: false}, level: likely, why: draining its node}
