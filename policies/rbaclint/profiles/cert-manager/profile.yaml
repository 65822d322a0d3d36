version: 1
profiles:
  cert-manager:
    title: cert-manager
    source: 'cert-manager/cert-manager: cmd/controller, cmd/cainjector'
    method: read
    releases: [1.4.0, 1.21.1]
    images: [cert-manager-controller, bitnami/cert-manager, bitnamilegacy/cert-manager, cert-manager-cainjector, cainjector]
    daemon: [controller, cert-manager, cainjector]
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
        since: 1.4.0
        when: {elect: true, image: &controller [cert-manager-controller, cert-manager]}
        long_standing: true
      - scope: $lock
        name: cert-manager-cainjector-leader-election
        since: 1.4.0
        when: {elect: true, image: &cainjector [cert-manager-cainjector, cainjector]}
        long_standing: true
    watches:
      - resources: [secrets, certificaterequests.cert-manager.io, issuers.cert-manager.io]
        when: {controllers: '*', image: *controller}
      - {resources: [secrets], when: {image: *cainjector}}
      - resources: [certificates.cert-manager.io, orders.acme.cert-manager.io, challenges.acme.cert-manager.io, ingresses.networking.k8s.io]
        level: likely
        since: 1.7.0
        when: {chosen: false, image: *controller}
      - {resources: [pods, services], level: likely, since: 1.7.0, when: {chosen: false, image: *controller}}
      - resources: [clusterissuers.cert-manager.io]
        level: likely
        when: {chosen: false, scope: $cluster, image: *controller}
    needs:
      - verbs: [update]
        resources: [issuers.cert-manager.io/status]
        scope: $scope
        level: likely
        since: 1.7.0
        when: {chosen: false, image: *controller}
        why: readying issuers
      - verbs: [approve]
        resources: [signers.cert-manager.io]
        scope: $scope
        name: $any
        level: likely
        since: 1.7.0
        when: {chosen: false, image: *controller}
        why: approving requests

  cert-manager-webhook:
    title: cert-manager webhook
    source: 'cert-manager/cert-manager: pkg/server/tls/authority'
    method: read
    releases: [1.15.0, 1.21.1]
    images: [cert-manager-webhook]
    daemon: [webhook]
    when: {secret: true, home: true}
    hidden_by: [remote]
    settings:
      home: {flags: [dynamic-serving-ca-secret-namespace]}
      secret: {flags: [dynamic-serving-ca-secret-name]}
      remote: {flags: [api-server-host]}
    watches:
      - {resources: [secrets], scope: $home, name: $secret}
    needs:
      - {verbs: [update], resources: [secrets], scope: $home, name: $secret, level: likely, why: renewing its CA}

  cert-manager-startupapicheck:
    title: cert-manager's start-up check
    source: 'cert-manager/cert-manager: cmd/startupapicheck, pkg/util/cmapichecker'
    method: read
    releases: [1.11.0, 1.14.0, 1.21.1]
    images: [cert-manager-startupapicheck, cert-manager-ctl]
    when: {word: api}
    settings:
      home: {flags: [namespace, "n"], fallback: $own}
    needs:
      - verbs: [create]
        resources: [certificaterequests.cert-manager.io]
        scope: $home
        since: 1.16.0
        why: trying the webhook
      - {verbs: [create], resources: [certificates.cert-manager.io], scope: $home, before: 1.16.0, why: trying the webhook}
