version: 1
profiles:
  # Its configuration, in several files, may limit it to one namespace.
  flyte-propeller:
    title: FlytePropeller
    source: "flyteorg/flyte: flytepropeller/cmd/controller, flytepropeller/pkg/controller"
    method: read
    releases: [1.13.3, 1.16.8]
    images: [flytepropeller, flytepropeller-release]
    daemon: [flytepropeller]
    unless: {word: [webhook, flytepropeller-manager]}
    watches:
      - {resources: [flyteworkflows.flyte.lyft.com], scope: $anywhere}
      - {resources: [podtemplates], scope: $anywhere, level: likely}

  flyte-webhook:
    title: Flyte's pod webhook
    source: "flyteorg/flyte: flytepropeller/pkg/webhook"
    method: read
    releases: [1.13.3, 1.16.8]
    images: [flytepropeller, flytepropeller-release]
    when: {word: webhook}
    settings:
      home: {env: [POD_NAMESPACE], fallback: $own}
    needs:
      - verbs: [create]
        resources: [secrets]
        scope: $home
        level: likely
        when: {word: init-certs}
        why: storing its certificate
      - verbs: [create]
        resources: [mutatingwebhookconfigurations.admissionregistration.k8s.io]
        level: likely
        unless: {word: init-certs}
        why: registering itself

  flyte-admin:
    title: FlyteAdmin
    source: "flyteorg/flyte: flyteadmin/pkg/workflowengine/impl"
    method: read
    releases: [1.13.3, 1.16.8]
    images: [flyteadmin, flyteadmin-release]
    daemon: [flyteadmin]
    when: {word: serve}
    needs:
      - verbs: [create, delete]
        resources: [flyteworkflows.flyte.lyft.com]
        scope: $anywhere
        condition: it runs workflows in this cluster
        why: launching and aborting workflows

  flyte-binary:
    title: Flyte
    source: "flyteorg/flyte: cmd/single, flytepropeller/pkg/controller"
    method: read
    releases: [1.13.3, 1.16.8]
    images: [flyte-binary, flyte-binary-release]
    when: {word: start}
    needs:
      - verbs: [create, list, watch]
        resources: [flyteworkflows.flyte.lyft.com]
        scope: $anywhere
        level: likely
        why: running workflows
