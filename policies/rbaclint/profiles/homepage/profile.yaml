version: 1
profiles:
  homepage:
    title: Homepage
    source: "gethomepage/homepage: src/utils/kubernetes, src/utils/config, src/pages/api"
    method: read
    releases: [0.9.9, 1.12.3]
    images: [gethomepage/homepage, benphelps/homepage]
    when: {mode: [cluster, default]}
    config: file
    settings:
      file: {fallback: kubernetes.yaml}
      mode: {key: [mode]}
      ingresses: {key: [ingress], fallback: "true"}
      traefik: {key: [traefik]}
      gateway: {key: [gateway]}
    # It logs a refusal, and shows the page without what it could not find.
    needs:
      - {verbs: [list], resources: [ingresses.networking.k8s.io], scope: $cluster, when: {ingresses: true}, level: likely,
         why: discovering services}
      - {verbs: [list], resources: [ingressroutes.traefik.io], also: [ingressroutes.traefik.containo.us], scope: $cluster,
         when: {traefik: true}, level: likely, why: discovering services}
      - {verbs: [list], resources: [httproutes.gateway.networking.k8s.io], scope: $anywhere, when: {gateway: true},
         level: likely, why: discovering services}
