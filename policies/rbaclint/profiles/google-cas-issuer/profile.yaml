version: 1
profiles:
  google-cas-issuer:
    title: Google CAS issuer
    source: "cert-manager/google-cas-issuer: cmd, pkg/controllers"
    method: read
    releases: [0.8.0, 0.12.0]
    images: [cert-manager-google-cas-issuer]
    watches:
      - resources: [googlecasissuers.cas-issuer.jetstack.io, googlecasclusterissuers.cas-issuer.jetstack.io]
