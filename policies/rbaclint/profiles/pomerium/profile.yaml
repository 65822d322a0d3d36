version: 1
profiles:
  pomerium-ingress:
    title: Pomerium ingress controller
    source: "pomerium/ingress-controller: cmd, controllers/ingress/controller.go"
    method: read
    releases: [0.30.8, 0.33.1]
    images: [pomerium/ingress-controller]
    when: {word: [all-in-one, controller]}
    # --namespaces only filters what these cluster-wide watches return.
    watches:
      - resources: [ingresses.networking.k8s.io, ingressclasses.networking.k8s.io, secrets, services, endpoints]

  pomerium-gen-secrets:
    title: Pomerium's bootstrap job
    source: "pomerium/ingress-controller: cmd/gen_secrets.go"
    method: read
    releases: [0.27.2, 0.33.1]
    images: [pomerium/ingress-controller]
    when: {word: gen-secrets}
    needs:
      - {verbs: [create], resources: [secrets], scope: $anywhere, level: likely, why: storing its keys}
