version: 1
profiles:
  kube-slack:
    title: kube-slack
    source: "wongnai/kube-slack: src/kube.ts"
    method: read
    releases: [3.7.1, 4.2.0]
    images: [kube-slack]
    needs:
      - {verbs: [list], resources: [pods], scope: $anywhere, level: likely, why: finding failed pods}
