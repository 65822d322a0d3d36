version: 1
profiles:
  sail-operator:
    title: Sail Operator
    source: "istio-ecosystem/sail-operator: cmd/main.go, controllers"
    method: read
    releases: [1.0.0, 1.30.3]
    images: [sail-operator]
    daemon: [sail-operator]
    settings:
      elect: {switch: true, flags: [leader-elect], fallback: "true"}
    election:
      - {name: sail-operator-lock, when: {elect: true}}
    watches:
      - resources:
          [istios.sailoperator.io, istiorevisions.sailoperator.io, istiorevisiontags.sailoperator.io, istiocnis.sailoperator.io,
           ztunnels.sailoperator.io, namespaces, pods, mutatingwebhookconfigurations.admissionregistration.k8s.io]
