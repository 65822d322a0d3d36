version: 1
profiles:
  k8gb:
    title: k8gb
    source: "k8gb-io/k8gb: main.go, controllers/gslb_controller_setup.go"
    method: read
    releases: [0.14.0, 0.20.0]
    images: [k8gb-io/k8gb, absaoss/k8gb]
    watches:
      - resources: [ingresses.networking.k8s.io, dnsendpoints.externaldns.k8s.io]
      - {resources: [gslbs.k8gb.absa.oss], before: 0.19.0}
      - {resources: [endpoints], before: 0.15.0}
      - {resources: [endpointslices.discovery.k8s.io], since: 0.15.0}
      - {resources: [gslbs.k8gb.io], since: 0.19.0}
