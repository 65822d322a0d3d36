version: 1
profiles:
  aws-privateca-issuer:
    title: AWS Private CA issuer
    source: "cert-manager/aws-privateca-issuer: main.go, pkg/controllers"
    method: read
    releases: [1.3.0, 1.9.0]
    images: [cert-manager-aws-privateca-issuer]
    daemon: [manager]
    settings:
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: b858308c.awspca.cert-manager.io, when: {elect: true}}
    watches:
      - resources:
          [certificaterequests.cert-manager.io, awspcaissuers.awspca.cert-manager.io,
           awspcaclusterissuers.awspca.cert-manager.io]
