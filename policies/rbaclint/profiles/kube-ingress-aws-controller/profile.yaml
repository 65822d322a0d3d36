version: 1
profiles:
  kube-ingress-aws-controller:
    title: Kubernetes Ingress Controller for AWS
    source: "zalando-incubator/kube-ingress-aws-controller: kubernetes/adapter.go, kubernetes/ingress.go"
    method: read
    releases: [0.15.32, 0.18.17]
    images: [kube-ingress-aws-controller]
    unless: {remote: true}
    settings:
      remote: {flags: [api-server-base-url], env: [API_SERVER_BASE_URL]}
    needs:
      - {verbs: [list], resources: [ingresses.networking.k8s.io], scope: $cluster, why: finding what needs a load balancer}
      - {verbs: [patch], resources: [ingresses.networking.k8s.io/status], scope: $anywhere, level: likely,
         why: publishing a load balancer's address}
