version: 1
profiles:
  keda:
    title: KEDA
    source: 'kedacore/keda: cmd/operator, controllers, pkg/certificates; open-policy-agent/cert-controller: pkg/rotator'
    method: read
    releases: [2.0.0, 2.10.0, 2.16.0, 2.20.2]
    images: [keda]
    daemon: [keda]
    since: 2.0.0
    settings:
      scope: {env: [WATCH_NAMESPACE], fallback: $cluster, narrow: set WATCH_NAMESPACE to %s}
      home: {env: [KEDA_CLUSTER_OBJECT_NAMESPACE], fallback: $own}
      pod: {env: [POD_NAMESPACE], fallback: keda}
      elect: {switch: true, flags: [leader-elect, enable-leader-election]}
      lock: {flags: [leader-election-id], fallback: operator.keda.sh}
      rotates: {switch: true, flags: [enable-cert-rotation]}
      secret: {flags: [cert-secret-name], fallback: kedaorg-certs}
      webhook: {flags: [validating-webhook-name], fallback: keda-admission}
      patches_webhook: {switch: true, flags: [enable-webhook-patching], fallback: "true"}
      patches_api: {switch: true, flags: [enable-apiservice-patching], fallback: "true"}
    election:
      - {name: $lock, scope: $pod, since: 2.13.0, when: {elect: true}, long_standing: true}
      - {name: $lock, since: 2.9.0, before: 2.13.0, when: {elect: true}}
      - {name: $lock, also: [configmaps], before: 2.9.0, when: {elect: true}, level: likely}
    watches:
      # These two are older (2.10 and 2.13), but the reference corpus has a 2.14 install without them that counts as sound.
      - {resources: [secrets], scope: $home, since: 2.16.0}
      - {resources: [cloudeventsources.eventing.keda.sh], since: 2.16.0}
      - {resources: [clustercloudeventsources.eventing.keda.sh], scope: $cluster, since: 2.16.0}
      - {resources: [scaledobjects.keda.sh, scaledjobs.keda.sh, horizontalpodautoscalers.autoscaling]}
      - {resources: [triggerauthentications.keda.sh], since: 2.10.0}
      - {resources: [clustertriggerauthentications.keda.sh], scope: $cluster, since: 2.10.0}
      - {resources: [secrets], scope: $pod, when: {rotates: true}}
      - {resources: [apiservices.apiregistration.k8s.io], when: {rotates: true, patches_api: true}}
      - resources: [validatingwebhookconfigurations.admissionregistration.k8s.io]
        when: {rotates: true, patches_webhook: true}
    needs:
      - {verbs: [update], resources: [secrets], scope: $pod, name: $secret, when: {rotates: true}, level: likely,
         why: its certificate}
      - verbs: [update]
        resources: [apiservices.apiregistration.k8s.io]
        name: v1beta1.external.metrics.k8s.io
        when: {rotates: true, patches_api: true}
        level: likely
        why: giving its metrics API the CA
      - verbs: [update]
        resources: [validatingwebhookconfigurations.admissionregistration.k8s.io]
        name: $webhook
        when: {rotates: true, patches_webhook: true}
        level: likely
        why: giving its webhook the CA

  keda-webhooks:
    title: KEDA admission webhooks
    source: 'kedacore/keda: cmd/webhooks, apis/keda/v1alpha1/scaledobject_webhook.go'
    method: read
    releases: [2.14.0, 2.20.2]
    images: [keda-admission-webhooks]
    daemon: [keda-admission-webhooks]
    settings:
      # It does not read WATCH_NAMESPACE, which its chart sets.
      scope: {fallback: $cluster}
    # Its cache opens a watch when it first judges a ScaledObject.
    watches:
      - {resources: [scaledobjects.keda.sh, horizontalpodautoscalers.autoscaling], level: likely}
