version: 1
profiles:
  ratify:
    title: Ratify
    source: "ratify-project/ratify: pkg/manager/manager.go, pkg/controllers"
    method: read
    releases: [1.2.0, 1.4.0]
    images: [ratify-project/ratify, deislabs/ratify, notaryproject/ratify]
    daemon: [ratify]
    since: 1.2.0
    when: {word: serve, manages: true}
    settings:
      manages: {switch: true, flags: [enable-crd-manager]}
    watches:
      - resources:
          [stores.config.ratify.deislabs.io, verifiers.config.ratify.deislabs.io, policies.config.ratify.deislabs.io,
           certificatestores.config.ratify.deislabs.io, keymanagementproviders.config.ratify.deislabs.io,
           namespacedstores.config.ratify.deislabs.io, namespacedverifiers.config.ratify.deislabs.io,
           namespacedpolicies.config.ratify.deislabs.io, namespacedkeymanagementproviders.config.ratify.deislabs.io]
