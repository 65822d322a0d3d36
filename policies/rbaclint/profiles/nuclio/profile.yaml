version: 1
profiles:
  nuclio-controller:
    title: Nuclio controller
    source: "nuclio/nuclio: cmd/controller, pkg/platform/kube/controller"
    method: read
    releases: [1.11.0, 1.13.16]
    images: [nuclio/controller]
    daemon: [controller]
    unless: {scope: "@nuclio.selfNamespace"}
    settings:
      scope:
        flags: [namespace]
        env: [NUCLIO_CONTROLLER_NAMESPACE]
        fallback: $own
        all: "*"
        narrow: "pass --namespace=%s"
    watches:
      - resources:
          [nucliofunctions.nuclio.io, nuclioprojects.nuclio.io, nucliofunctionevents.nuclio.io,
           nuclioapigateways.nuclio.io]

  nuclio-dashboard:
    title: Nuclio dashboard
    source: "nuclio/nuclio: pkg/platform/kube/client, pkg/platform/abstract/project"
    method: read
    releases: [1.11.0, 1.13.16]
    images: [nuclio/dashboard]
    needs:
      - verbs: [get, list, create, update, delete]
        resources: [nucliofunctions.nuclio.io, nuclioprojects.nuclio.io]
        scope: $anywhere
        level: likely
        why: managing functions
