version: 1
profiles:
  oci-native-ingress:
    title: OCI native ingress controller
    source: "oracle/oci-native-ingress-controller: main.go"
    method: read
    releases: [1.3.2, 1.4.3]
    images: [oci-native-ingress-controller]
    settings:
      lock: {flags: [lease-lock-name]}
      home: {flags: [lease-lock-namespace], fallback: $own}
    election:
      - {name: $lock, scope: $home}
    watches:
      - resources: [ingresses.networking.k8s.io, ingressclasses.networking.k8s.io, services, endpoints, pods, nodes]
      - {resources: [serviceaccounts], since: 1.4.0}
      - {resources: [secrets], since: 1.4.1}
