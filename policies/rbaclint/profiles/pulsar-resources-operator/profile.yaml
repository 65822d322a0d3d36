version: 1
profiles:
  pulsar-resources-operator:
    title: Pulsar Resources Operator
    source: "streamnative/pulsar-resources-operator: main.go, controllers"
    method: read
    releases: [0.6.5, 0.19.6]
    images: [pulsar-resources-operator]
    daemon: [manager]
    settings:
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: feaa54b6.streamnative.io, when: {elect: true}}
    watches:
      - resources:
          [pulsarconnections.resource.streamnative.io, pulsartenants.resource.streamnative.io,
           pulsarnamespaces.resource.streamnative.io, pulsartopics.resource.streamnative.io,
           pulsarpermissions.resource.streamnative.io, pulsargeoreplications.resource.streamnative.io,
           pulsarpackages.resource.streamnative.io, pulsarfunctions.resource.streamnative.io,
           pulsarsinks.resource.streamnative.io, pulsarsources.resource.streamnative.io, secrets]
      - {resources: [pulsarnsisolationpolicies.resource.streamnative.io], since: 0.6.4}
