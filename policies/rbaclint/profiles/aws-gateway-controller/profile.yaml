version: 1
profiles:
  aws-gateway-controller:
    title: AWS Gateway API controller
    source: "aws/aws-application-networking-k8s: cmd/aws-application-networking-k8s, pkg/controllers"
    method: read
    releases: [1.0.7, 2.1.3]
    images: [aws-gateway-controller]
    daemon: [manager]
    settings:
      elect: {flags: [leader-elect], switch: true}
    election:
      - {name: amazon-vpc-lattice.io, when: {elect: true}}
    watches:
      - resources: [pods, services, gateways.gateway.networking.k8s.io, gatewayclasses.gateway.networking.k8s.io]
      - {resources: [serviceexports.application-networking.k8s.aws, serviceimports.application-networking.k8s.aws], level: likely}
