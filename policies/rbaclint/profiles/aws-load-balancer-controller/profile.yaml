version: 1
profiles:
  aws-load-balancer-controller:
    title: AWS Load Balancer Controller
    source: "kubernetes-sigs/aws-load-balancer-controller: main.go, controllers, pkg/config"
    method: read
    releases: [2.4.0, 2.8.0, 3.5.0]
    images: [aws-load-balancer-controller, aws-alb-ingress-controller]
    daemon: [controller]
    since: 2.0.0
    settings:
      scope: {flags: [watch-namespace], fallback: $cluster, narrow: "pass --watch-namespace=%s"}
      elect: {switch: true, flags: [enable-leader-election], fallback: "true"}
      lock: {flags: [leader-election-id], fallback: aws-load-balancer-controller-leader}
      home: {flags: [leader-election-namespace], fallback: $own}
    election:
      - {name: $lock, scope: $home, since: 2.5.0, long_standing: true, when: {elect: true}}
      - {resources: [configmaps], name: $lock, scope: $home, before: 2.5.0, when: {elect: true}}
    watches:
      - resources: [targetgroupbindings.elbv2.k8s.aws, ingresses.networking.k8s.io, services, pods, nodes]
      - {resources: [ingressclasses.networking.k8s.io, ingressclassparams.elbv2.k8s.aws], since: 2.2.0, level: likely}
      - {resources: [endpointslices.discovery.k8s.io], also: [endpoints]}
