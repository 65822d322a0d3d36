version: 1
profiles:
  autocert:
    title: Smallstep autocert
    source: "smallstep/autocert: controller/main.go"
    method: read
    releases: [0.17.0, 0.20.6]
    images: [autocert-controller]
    needs:
      - {verbs: [create], resources: [secrets], scope: $anywhere, why: a pod's bootstrap token}
      - {verbs: [delete], resources: [secrets], scope: $anywhere, level: likely, why: dropping a used token}
