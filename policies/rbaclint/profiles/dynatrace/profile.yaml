version: 1
profiles:
  dynatrace-operator:
    title: Dynatrace Operator
    source: "Dynatrace/dynatrace-operator: cmd/operator, pkg/controllers"
    method: read
    releases: [1.6.0, 1.10.2]
    images: [dynatrace-operator]
    when: {word: operator}
    settings:
      scope: {env: [POD_NAMESPACE], fallback: $own}
      hosts: {env: [DT_HOST_AVAILABILITY_DETECTION], fallback: "true"}
    election:
      - {name: dynatrace-operator-lock, scope: $scope}
    watches:
      - resources:
          [dynakubes.dynatrace.com, edgeconnects.dynatrace.com, statefulsets.apps, daemonsets.apps, deployments.apps,
           configmaps, secrets]
      - {resources: [services], since: 1.10.2}
      - {resources: [nodes], when: {hosts: true}}

  dynatrace-webhook:
    title: Dynatrace webhook
    source: "Dynatrace/dynatrace-operator: cmd/webhook"
    method: read
    releases: [1.6.0, 1.10.2]
    images: [dynatrace-operator]
    when: {word: webhook-server}
    settings:
      scope: {env: [POD_NAMESPACE], fallback: $own}
    needs:
      - verbs: [get]
        resources: [secrets]
        name: dynatrace-webhook-certs
        scope: $scope
        condition: unless OLM installed it
        why: its serving certificate

  dynatrace-csi-provisioner:
    title: Dynatrace CSI provisioner
    source: "Dynatrace/dynatrace-operator: cmd/csi/provisioner, pkg/controllers/csi/provisioner"
    method: read
    releases: [1.6.0, 1.10.2]
    images: [dynatrace-operator]
    when: {word: csi-provisioner}
    settings:
      scope: {env: [POD_NAMESPACE], fallback: $own}
    watches:
      - resources: [dynakubes.dynatrace.com, jobs.batch]

  dynatrace-crd-migration:
    title: Dynatrace CRD storage migration
    source: "Dynatrace/dynatrace-operator: cmd/crdstoragemigration, pkg/controllers/crdstoragemigration"
    method: read
    releases: [1.8.1, 1.10.2]
    images: [dynatrace-operator]
    when: {word: crd-storage-migration}
    needs:
      - verbs: [get]
        resources: [customresourcedefinitions.apiextensions.k8s.io]
        name: dynakubes.dynatrace.com
        level: likely
        why: reading the stored versions
