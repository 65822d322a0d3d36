version: 1
profiles:
  istiod:
    title: istiod
    source: "istio/istio: pilot/pkg/serviceregistry/kube/controller, pilot/pkg/bootstrap, pilot/pkg/credentials/kube,
      pilot/pkg/leaderelection, pkg/config/schema/collections"
    method: read
    releases: &releases [1.22.0, 1.30.3]
    images: [istio/pilot, istio-release/pilot, istio-testing/pilot, istiod]
    generic_images: [pilot]
    signs: {env: [PILOT_CERT_PROVIDER], groups: [networking.istio.io]}
    daemon: [pilot-discovery]
    # Its chart always names this kubeconfig, from an optional Secret that only an external istiod has.
    when: {word: discovery, registries: Kubernetes, kubeconfig: /var/run/secrets/remote/config}
    hidden_by: [remote]
    settings:
      registries: {flags: [registries], repeats: true, fallback: Kubernetes}
      kubeconfig: {flags: [kubeconfig], env: [KUBECONFIG], fallback: /var/run/secrets/remote/config}
      remote: {env: [EXTERNAL_ISTIOD]}
      credentials: {switch: true, env: [PILOT_ENABLE_XDS_IDENTITY_CHECK], fallback: "true"}
      elect: {switch: true, env: [ENABLE_LEADER_ELECTION], fallback: "true"}
    election:
      - {resources: [configmaps], name: istio-namespace-controller-election, since: 1.22.0, when: {elect: true}, level: likely}
    watches:
      - resources: [pods, services, nodes, namespaces, endpointslices.discovery.k8s.io]
      - {resources: [configmaps, secrets], scope: $own}
      - {resources: [secrets], since: 1.22.0, when: {credentials: true}, why: serving gateways their certificates}
      - {resources: [configmaps], name: $any, level: likely, why: giving each namespace the root certificate}
      - resources: [mutatingwebhookconfigurations.admissionregistration.k8s.io]
        since: 1.22.0
        when: {elect: true}
        level: likely
        why: finding the default revision
      # Its mesh configuration can turn this off.
      - {resources: [ingresses.networking.k8s.io], since: 1.22.0, level: likely}
      - level: likely
        resources:
          [customresourcedefinitions.apiextensions.k8s.io, virtualservices.networking.istio.io,
           destinationrules.networking.istio.io, gateways.networking.istio.io, serviceentries.networking.istio.io,
           authorizationpolicies.security.istio.io, peerauthentications.security.istio.io]
      - level: likely
        since: 1.22.0
        resources:
          [envoyfilters.networking.istio.io, proxyconfigs.networking.istio.io, sidecars.networking.istio.io,
           workloadentries.networking.istio.io, workloadgroups.networking.istio.io,
           requestauthentications.security.istio.io, telemetries.telemetry.istio.io, wasmplugins.extensions.istio.io]
      - {resources: [trafficextensions.extensions.istio.io], since: 1.30.0, level: likely}
    needs:
      - {verbs: [create], resources: [tokenreviews.authentication.k8s.io], level: likely, why: checking its proxies}

  istio-cni:
    title: Istio CNI
    source: "istio/istio: cni/pkg/repair, cni/pkg/nodeagent"
    method: read
    releases: *releases
    images: [istio/install-cni, istio-release/install-cni]
    daemon: [install-cni]
    settings:
      repair: {switch: true, flags: [repair-enabled], env: [REPAIR_ENABLED], fallback: "true"}
      ambient: {switch: true, flags: [ambient-enabled], env: [AMBIENT_ENABLED]}
    watches:
      - {resources: [pods], when: {repair: true}}
      - {resources: [pods, namespaces], when: {ambient: true}}

  istio-operator:
    title: Istio operator
    source: "istio/istio: operator/cmd/operator, operator/pkg/controller"
    method: read
    releases: [1.18.2, 1.23.0]
    images: [istio/operator]
    daemon: [operator]
    when: {word: server}
    settings:
      scope: {env: [WATCH_NAMESPACE], fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s"}
      home: {env: [LEADER_ELECTION_NAMESPACE]}
    # The lock's name ends with its revision.
    election:
      - {name: $any, scope: $home, when: {home: true}}
    watches:
      - resources: [istiooperators.install.istio.io]
