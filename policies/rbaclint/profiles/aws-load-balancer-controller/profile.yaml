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
      slices: {switch: true, flags: [enable-endpoint-slices], fallback: "true"}
      early_slices: {switch: true, flags: [enable-endpoint-slices]}
      alb: {flags: [feature-gates], repeats: true, item: ALBGatewayAPI}
      default_alb: {flags: [feature-gates], repeats: true, item: ALBGatewayAPI, fallback: "true"}
      nlb: {flags: [feature-gates], repeats: true, item: NLBGatewayAPI}
      accelerators: {flags: [feature-gates], repeats: true, item: GlobalAcceleratorController}
    election:
      - {name: $lock, scope: $home, since: 2.5.0, long_standing: true, when: {elect: true}}
      - {resources: [configmaps], name: $lock, scope: $home, before: 2.5.0, when: {elect: true}}
    watches:
      - resources: [targetgroupbindings.elbv2.k8s.aws, ingresses.networking.k8s.io, services, pods, nodes]
      - {resources: [ingressclasses.networking.k8s.io, ingressclassparams.elbv2.k8s.aws], since: 2.2.0, level: likely}
      # EndpointSlices became the default in 2.14.
      - {resources: [endpoints], before: 2.14.0, when: {early_slices: false}}
      - {resources: [endpointslices.discovery.k8s.io], before: 2.14.0, when: {early_slices: true}}
      - {resources: [endpoints], since: 2.14.0, when: {slices: false}}
      - {resources: [endpointslices.discovery.k8s.io], since: 2.14.0, when: {slices: true}}
      - &gateways
        resources:
          [gatewayclasses.gateway.networking.k8s.io, gateways.gateway.networking.k8s.io,
           loadbalancerconfigurations.gateway.k8s.aws, targetgroupconfigurations.gateway.k8s.aws]
        since: 2.13.0
        when: {alb: true}
        level: likely
        probe: true
      - {<<: *gateways, when: {nlb: true}}
      - {<<: *gateways, resources: &routes [httproutes.gateway.networking.k8s.io, grpcroutes.gateway.networking.k8s.io]}
      # From 3.2 the gate is open unless it is closed, or the CRDs are missing.
      - {<<: *gateways, since: 3.2.0, when: {default_alb: true}}
      - {<<: *gateways, resources: *routes, since: 3.2.0, when: {default_alb: true}}
      # Only some regions have the service.
      - {resources: [globalaccelerators.aga.k8s.aws], since: 2.17.0, when: {accelerators: true}, level: likely}
