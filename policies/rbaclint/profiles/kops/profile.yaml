version: 1
profiles:
  kops-controller:
    title: kOps controller
    source: "kubernetes/kops: cmd/kops-controller"
    method: read
    releases: &releases [1.22.0, 1.36.2]
    images: [kops-controller]
    daemon: [kops-controller]
    since: 1.22.0
    election:
      - name: kops-controller-leader
    watches:
      - {resources: [nodes], level: likely}
    needs:
      - {verbs: [patch], resources: [nodes], level: likely, why: labelling nodes}

  kops-dns-controller:
    title: kOps DNS controller
    source: "kubernetes/kops: dns-controller/cmd, dns-controller/pkg/watchers"
    method: read
    releases: *releases
    images: [kops/dns-controller]
    daemon: [dns-controller]
    settings:
      scope: {flags: [watch-namespace], fallback: $cluster, narrow: "pass --watch-namespace=%s"}
      ingresses: {switch: true, flags: [watch-ingress], fallback: "true"}
    watches:
      - resources: [pods, services]
      - {resources: [nodes], scope: $cluster}
      - {resources: [ingresses.networking.k8s.io], since: 1.22.0, long_standing: true, when: {ingresses: true}}
