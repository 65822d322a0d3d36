version: 1
profiles:
  origin-ca-issuer:
    title: Cloudflare Origin CA issuer
    source: "cloudflare/origin-ca-issuer: cmd/controller/main.go, pkgs/controllers"
    method: read
    releases: [0.6.1, 0.7.0]
    images: [origin-ca-issuer]
    watches:
      - resources: [certificaterequests.cert-manager.io, originissuers.cert-manager.k8s.cloudflare.com]
    needs:
      - {verbs: [update], resources: [certificaterequests.cert-manager.io/status], scope: $anywhere, level: likely,
         why: handing over a certificate}
