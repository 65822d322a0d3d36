version: 1
profiles:
  imagepullsecret-patcher:
    title: imagepullsecret-patcher
    source: "titansoft-pte-ltd/imagepullsecret-patcher: main.go"
    method: read
    releases: [0.10.0, 0.14.0]
    images: [imagepullsecret-patcher]
    needs:
      - {verbs: [list], resources: [namespaces], why: finding where to put the Secret}
      - {verbs: [get], resources: [secrets], scope: $anywhere, name: $any, why: copying the Secret}
      - {verbs: [create], resources: [secrets], scope: $anywhere, why: copying the Secret}
      - {verbs: [list, patch], resources: [serviceaccounts], scope: $anywhere, level: likely, why: giving accounts the Secret}
