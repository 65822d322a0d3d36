version: 1
profiles:
  cert-manager:
    title: cert-manager
    source: 'cert-manager/cert-manager v1.18.0: cmd/controller, cmd/cainjector'
    method: read
    images: [cert-manager-controller, cert-manager-cainjector]
    daemon: [controller, cainjector]
    since: 1.0.0
    hidden_by: [config]
    settings:
      chosen: {flags: [controllers]}
      config: {flags: [config, master]}
      controllers: {flags: [controllers], repeats: true, fallback: '*'}
      elect: {flags: [leader-elect], switch: true, fallback: "true"}
      lock: {flags: [leader-election-namespace], fallback: kube-system}
      scope: {flags: [namespace], fallback: $cluster, narrow: pass --namespace=%s}
    election:
      - scope: $lock
        name: cert-manager-controller
        since: 1.7.0
        when: {elect: true, image: cert-manager-controller}
        long_standing: true
      - scope: $lock
        name: cert-manager-cainjector-leader-election
        since: 1.7.0
        when: {elect: true, image: cert-manager-cainjector}
        long_standing: true
    watches:
      - resources: [secrets, certificaterequests.cert-manager.io, issuers.cert-manager.io]
        when: {controllers: '*', image: cert-manager-controller}
      - {resources: [secrets], when: {image: cert-manager-cainjector}}
      - resources: [certificates.cert-manager.io, orders.acme.cert-manager.io, challenges.acme.cert-manager.io, ingresses.networking.k8s.io]
        level: likely
        since: 1.7.0
        when: {chosen: false, image: cert-manager-controller}
    needs:
      - verbs: [update]
        resources: [issuers.cert-manager.io/status]
        scope: $scope
        level: likely
        since: 1.7.0
        when: {chosen: false, image: cert-manager-controller}
        why: readying issuers
      - verbs: [approve]
        resources: [signers.cert-manager.io]
        scope: $scope
        name: $any
        level: likely
        since: 1.7.0
        when: {chosen: false, image: cert-manager-controller}
        why: approving requests
