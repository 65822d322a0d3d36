version: 1
profiles:
  aws-app-mesh-controller:
    title: App Mesh controller
    source: "aws/aws-app-mesh-controller-for-k8s: main.go, controllers/appmesh"
    method: read
    releases: [1.10.0, 1.13.3]
    images: [appmesh-controller]
    daemon: [controller]
    settings:
      elect: {flags: [enable-leader-election], switch: true}
    election:
      - {name: appmesh-controller-leader-election, resources: [configmaps], when: {elect: true}}
      - {name: appmesh-controller-leader-election, since: 1.12.0, when: {elect: true}}
    watches:
      - resources:
          [meshes.appmesh.k8s.aws, virtualnodes.appmesh.k8s.aws, virtualservices.appmesh.k8s.aws,
           virtualrouters.appmesh.k8s.aws, virtualgateways.appmesh.k8s.aws, gatewayroutes.appmesh.k8s.aws]
