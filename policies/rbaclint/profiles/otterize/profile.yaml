version: 1
profiles:
  otterize-network-mapper:
    title: Otterize network mapper
    source: "otterize/network-mapper: src/mapper/cmd, src/mapper/pkg/kubefinder"
    method: read
    releases: [2.0.17, 3.0.19]
    images: [otterize/network-mapper]
    watches:
      - resources: [pods, services, nodes]

  otterize-sniffer:
    title: Otterize sniffer
    source: "otterize/network-mapper: src/sniffer; otterize/intents-operator: src/shared/clusterutils"
    method: read
    releases: [2.0.17, 3.0.19]
    images: [otterize/network-mapper-sniffer]
    settings:
      home: {env: [POD_NAMESPACE], fallback: $own}
    needs:
      - {verbs: [get], resources: [configmaps], name: otterize-cluster-uid, scope: $home, level: optional,
         why: naming the cluster in its telemetry}

  otterize-intents-operator:
    title: Otterize intents operator
    source: "otterize/intents-operator: src/operator/main.go, src/operator/controllers"
    method: read
    releases: [2.0.42, 3.0.19]
    images: [otterize/intents-operator]
    settings:
      scope: {flags: [watched-namespaces], env: [OTTERIZE_WATCHED_NAMESPACES], repeats: true, fallback: $cluster}
      elect: {flags: [leader-elect], env: [OTTERIZE_LEADER_ELECT], switch: true}
    election:
      - {name: a3a7d614.otterize.com, when: {elect: true}}
    watches:
      - resources:
          [clientintents.k8s.otterize.com, protectedservices.k8s.otterize.com, kafkaserverconfigs.k8s.otterize.com, pods,
           services, endpoints, ingresses.networking.k8s.io, networkpolicies.networking.k8s.io]

  otterize-webhook-server:
    title: Otterize webhook server
    source: "otterize/intents-operator: src/webhookserver/main.go"
    method: read
    releases: [3.0.3, 3.0.19]
    images: [otterize/intents-operator-webhook-server]
    election: []
    # It watches these to give them its self-signed certificate.
    watches:
      - level: likely
        resources:
          [validatingwebhookconfigurations.admissionregistration.k8s.io, customresourcedefinitions.apiextensions.k8s.io]
