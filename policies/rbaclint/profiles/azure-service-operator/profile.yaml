version: 1
profiles:
  azure-service-operator:
    title: Azure Service Operator
    source: "Azure/azure-service-operator 00db67c: v2/cmd/controller/app/setup.go"
    method: read
    images: [k8s/azureserviceoperator]
    daemon: [aso-controller]
    since: 2.0.0
    needs:
      - verbs: [list]
        resources: [customresourcedefinitions.apiextensions.k8s.io]
        scope: $cluster
        level: likely
        why: finding its CRDs at start
