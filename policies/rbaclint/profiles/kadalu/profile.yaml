version: 1
profiles:
  kadalu-operator:
    title: Kadalu operator
    source: "kadalu/kadalu: kadalu_operator/main.py"
    method: read
    releases: [0.8.15, 1.2.0]
    images: [kadalu/kadalu-operator]
    settings:
      home: {env: [KADALU_NAMESPACE], fallback: kadalu}
    needs:
      - {verbs: [watch], resources: [kadalustorages.kadalu-operator.storage], scope: $cluster, level: likely,
         why: its watch}
      - {verbs: [list], resources: [configmaps, pods], scope: $home, level: likely, why: finding an earlier install}
      - {verbs: [create], resources: [configmaps], scope: $home, level: likely, why: recording its pools}
