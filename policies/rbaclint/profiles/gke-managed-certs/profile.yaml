version: 1
profiles:
  gke-managed-certs:
    title: GKE managed certificate controller
    source: "GoogleCloudPlatform/gke-managed-certs: main.go, pkg/clients"
    method: read
    releases: [1.1.0, 1.2.12]
    images: [managed-certificate-controller]
    election:
      - {name: managed-certificate-controller, scope: kube-system, level: likely, since: 1.2.4}
      - {name: managed-certificate-controller, resources: [endpoints], scope: kube-system, level: likely, before: 1.2.4}
    watches:
      - resources: [managedcertificates.networking.gke.io, ingresses.networking.k8s.io]
