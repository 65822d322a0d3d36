version: 1
profiles:
  step-issuer:
    title: step-issuer
    source: "smallstep/step-issuer: main.go, controllers"
    method: read
    releases: [0.9.0, 0.12.0]
    images: [step-issuer]
    daemon: [manager]
    watches:
      - resources:
          [certificaterequests.cert-manager.io, stepissuers.certmanager.step.sm, stepclusterissuers.certmanager.step.sm]
