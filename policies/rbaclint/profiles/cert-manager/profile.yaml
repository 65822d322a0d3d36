version: 1
profiles:
  cert-manager:
    title: cert-manager
    source: &source 'cert-manager/cert-manager: cmd/controller, pkg/controller'
    method: read
    releases: [1.4.0, 1.21.1]
    images: &images [cert-manager-controller, bitnami/cert-manager, bitnamilegacy/cert-manager]
    daemon: &daemon [controller, cert-manager]
    since: 1.0.0
    unless: {config: true}
    hidden_by: [remote]
    settings:
      # Turning off the approver or an issuer of requests leaves every watch open.
      chosen: &chosen {flags: [controllers], repeats: true, matching: '^([^*-]|-([^c]|c[^e]|certificates))'}
      config: {flags: [config]}
      controllers: &controllers {flags: [controllers], repeats: true, fallback: '*'}
      elect: &elect {flags: [leader-elect], switch: true, fallback: "true"}
      gateways: &gateways {flags: [enable-gateway-api], switch: true}
      gateway_gate: &gate {flags: [feature-gates], repeats: true, item: ExperimentalGatewayAPISupport, fallback: "true"}
      lock: &lock {flags: [leader-election-namespace], fallback: kube-system}
      remote: &remote {flags: [master]}
      scope: &scope {flags: [namespace], fallback: $cluster, narrow: pass --namespace=%s}
    election:
      - {scope: $lock, name: cert-manager-controller, since: 1.4.0, when: {elect: true}, long_standing: true}
    watches:
      - {resources: [secrets, certificaterequests.cert-manager.io, issuers.cert-manager.io], when: {controllers: '*'}}
      - &all
        resources:
          [secrets, pods, services, ingresses.networking.k8s.io, certificates.cert-manager.io, issuers.cert-manager.io,
           certificaterequests.cert-manager.io, orders.acme.cert-manager.io, challenges.acme.cert-manager.io]
        since: 1.7.0
        when: {chosen: false}
        long_standing: true
      - &cluster_issuers {resources: [clusterissuers.cert-manager.io], when: {chosen: false, scope: $cluster}}
      - resources: &routes [gateways.gateway.networking.k8s.io, httproutes.gateway.networking.k8s.io]
        since: 1.15.0
        when: {chosen: false, gateways: true, gateway_gate: true}
    needs: &needs
      - verbs: [update]
        resources: [issuers.cert-manager.io/status]
        scope: $scope
        level: likely
        since: 1.7.0
        when: {chosen: false}
        why: readying issuers
      - verbs: [approve]
        resources: [signers.cert-manager.io]
        scope: $scope
        name: $any
        level: likely
        since: 1.7.0
        when: {chosen: false}
        unless: {controllers: -certificaterequests-approver}
        why: approving requests

  # A flag wins over the file.
  cert-manager-configured:
    title: cert-manager
    source: *source
    method: read
    releases: [1.13.0, 1.21.1]
    images: *images
    daemon: *daemon
    when: {config: true}
    config: config
    hidden_by: [remote, file_remote, file_kubeconfig, file_scope, file_controllers]
    settings:
      chosen: *chosen
      config: {flags: [config]}
      controllers: *controllers
      elect: *elect
      gateways: *gateways
      gateway_gate: *gate
      lock: {flags: [leader-election-namespace], fallback: $file_lock}
      allows_gateways: {flags: [enable-gateway-api], switch: true, fallback: "true"}
      remote: *remote
      scope: *scope
      file_controllers: {key: [controllers]}
      file_elect: {key: [leaderElectionConfig, enabled], fallback: "true"}
      file_gate: {key: [featureGates, ExperimentalGatewayAPISupport], fallback: "true"}
      file_gateways: {key: [gatewayAPI, enabled]}
      file_gateways_before: {key: [enableGatewayAPI]}
      file_kubeconfig: {key: [kubeConfig]}
      file_lock: {key: [leaderElectionConfig, namespace], fallback: kube-system}
      file_remote: {key: [apiServerHost]}
      file_scope: {key: [namespace]}
    election:
      - {scope: $lock, name: cert-manager-controller, when: {elect: true, file_elect: true}}
    watches:
      - *all
      - *cluster_issuers
      - {resources: *routes, since: 1.15.0, when: {chosen: false, gateway_gate: true, file_gate: true, gateways: true}}
      - resources: *routes
        since: 1.15.0
        when: {chosen: false, gateway_gate: true, file_gate: true, allows_gateways: true, file_gateways: true}
      - resources: *routes
        since: 1.15.0
        when: {chosen: false, gateway_gate: true, file_gate: true, allows_gateways: true, file_gateways_before: true}
        unless: {file_gateways: "false"}
    needs: *needs

  cert-manager-cainjector:
    title: cert-manager
    source: 'cert-manager/cert-manager: cmd/cainjector, pkg/controller/cainjector'
    method: read
    releases: [1.4.0, 1.21.1]
    images: [cert-manager-cainjector, cainjector]
    daemon: [cainjector]
    since: 1.0.0
    hidden_by: [config]
    settings:
      config: {flags: [config, master]}
      elect: *elect
      lock: *lock
      scope: *scope
      certificates: {flags: [enable-certificates-data-source], switch: true, fallback: "true"}
      definitions: {flags: [enable-customresourcedefinitions-injectable], switch: true, fallback: "true"}
      mutating: {flags: [enable-mutatingwebhookconfigurations-injectable], switch: true, fallback: "true"}
      services: {flags: [enable-apiservices-injectable], switch: true, fallback: "true"}
      validating: {flags: [enable-validatingwebhookconfigurations-injectable], switch: true, fallback: "true"}
    election:
      - {scope: $lock, name: cert-manager-cainjector-leader-election, since: 1.4.0, when: {elect: true}, long_standing: true}
    watches:
      - {resources: [secrets]}
      - {resources: [certificates.cert-manager.io], since: 1.4.0, before: 1.12.0, level: likely}
      - {resources: [certificates.cert-manager.io], since: 1.12.0, when: {certificates: true}}
      - {resources: [customresourcedefinitions.apiextensions.k8s.io], since: 1.4.0, when: {definitions: true}}
      - {resources: [mutatingwebhookconfigurations.admissionregistration.k8s.io], since: 1.4.0, when: {mutating: true}}
      - {resources: [apiservices.apiregistration.k8s.io], since: 1.4.0, when: {services: true}}
      - {resources: [validatingwebhookconfigurations.admissionregistration.k8s.io], since: 1.4.0, when: {validating: true}}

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
