version: 1
profiles:
  cert-manager-webhook-hetzner: &solver
    title: cert-manager webhook for Hetzner
    source: "hetzner/cert-manager-webhook-hetzner (0.x) and vadimkim/cert-manager-webhook-hetzner (1.x): main.go"
    method: read
    releases: [0.6.0, 0.9.0, 1.4.0]
    images: [cert-manager-webhook-hetzner]
    aggregated: true
    needs:
      - {verbs: [get], resources: [secrets], scope: $anywhere, name: $any, condition: when an issuer names a Secret,
         why: the DNS provider's credentials}

  cert-manager-webhook-godaddy:
    <<: *solver
    title: cert-manager webhook for GoDaddy
    source: "snowdrop/godaddy-webhook: main.go"
    releases: [0.2.0, 0.8.0]
    images: [cert-manager-webhook-godaddy]

  cert-manager-webhook-alidns:
    <<: *solver
    title: cert-manager webhook for Alibaba Cloud DNS
    source: "DEVmachine-fr/cert-manager-alidns-webhook: main.go"
    releases: [0.2.0, 0.3.1]
    images: [cert-manager-alidns-webhook]

  # These two read Secrets too, but their installs come without a grant for them.
  cert-manager-webhook-gandi:
    title: cert-manager webhook for Gandi
    source: "bwolf/cert-manager-webhook-gandi: main.go"
    method: read
    releases: [0.1.1]
    images: [cert-manager-webhook-gandi]
    aggregated: true

  cert-manager-webhook-ovh:
    title: cert-manager webhook for OVH
    source: "aureq/cert-manager-webhook-ovh: main.go"
    method: read
    releases: [0.5.0, 0.9.16]
    images: [cert-manager-webhook-ovh]
    aggregated: true
