# Webhooks and companions of controllers, which only answer what they are sent.
version: 1
profiles:
  newrelic-metadata-injection:
    title: New Relic metadata injection
    source: "newrelic/k8s-metadata-injection: go.mod"
    method: read
    releases: [1.10.0, 1.44.1]
    images: [newrelic/k8s-metadata-injection]
    no_requests: true

  newrelic-prometheus-configurator:
    title: New Relic Prometheus configurator
    source: "newrelic/newrelic-prometheus-configurator: cmd, internal"
    method: read
    releases: [2.4.2, 2.13.2]
    images: [newrelic-prometheus-configurator]
    no_requests: true

  bitwarden-sdk-server:
    title: Bitwarden SDK server
    source: "external-secrets/bitwarden-sdk-server: go.mod"
    method: read
    releases: [0.7.0]
    images: [bitwarden-sdk-server]
    no_requests: true

  external-dns-unifi:
    title: ExternalDNS webhook for UniFi
    source: "kashalls/external-dns-unifi-webhook: cmd, internal, pkg"
    method: read
    releases: [0.4.3, 0.8.2]
    images: [external-dns-unifi-webhook]
    no_requests: true

  crowdsec:
    title: CrowdSec
    source: "crowdsecurity/crowdsec: go.mod, cmd, pkg"
    method: read
    releases: [1.6.9, 1.7.8]
    images: [crowdsecurity/crowdsec]
    no_requests: true

  cyclops-ui:
    title: Cyclops UI
    source: "cyclops-ui/cyclops: cyclops-ui"
    method: read
    releases: [0.21.1]
    images: [cyclopsui/cyclops-ui]
    no_requests: true

  kubeapps-asset-syncer:
    title: Kubeapps asset syncer
    source: "vmware-tanzu/kubeapps: cmd/asset-syncer"
    method: read
    releases: [2.12.1]
    images: [kubeapps-asset-syncer, kubeapps/asset-syncer]
    no_requests: true

  pushprox:
    title: PushProx
    source: "prometheus-community/PushProx: go.mod, cmd"
    method: read
    releases: [0.2.0]
    images: [prometheuscommunity/pushprox]
    no_requests: true

  cloud-director-csi:
    title: VMware Cloud Director CSI driver
    source: "vmware/cloud-director-named-disk-csi-driver: cmd, pkg"
    method: read
    releases: [1.6.0]
    images: [cloud-director-named-disk-csi-driver]
    no_requests: true
