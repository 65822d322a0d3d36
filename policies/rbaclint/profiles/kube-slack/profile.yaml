version: 1
profiles:
  # Single files were read, of no known release, so nothing is more than likely.
  kube-slack:
    title: kube-slack
    source: "wongnai/kube-slack 28f3df3: src/kube.ts"
    method: read
    images: [kube-slack]
    needs:
      - {verbs: [list], resources: [pods], scope: $anywhere, level: likely, why: finding failed pods}
