version: 1
profiles:
  kapp-controller:
    title: kapp-controller
    source: "carvel-dev/kapp-controller: cmd/controller, pkg/app, pkg/packageinstall, pkg/apiserver"
    method: read
    releases: [0.45.0, 0.53.1]
    images: [kapp-controller, carvel-kapp-controller]
    daemon: [kapp-controller]
    when: {sidecar: false}
    settings:
      sidecar: {switch: true, flags: [sidecarexec]}
      serve: {switch: true, flags: [start-api-server], fallback: "true"}
      scope: {flags: [namespace], fallback: $cluster, narrow: "pass --namespace=%s"}
    watches:
      - resources:
          [apps.kappctrl.k14s.io, packageinstalls.packaging.carvel.dev, packagerepositories.packaging.carvel.dev,
           packages.data.packaging.carvel.dev, secrets, configmaps]
    needs:
      - verbs: [get, update]
        resources: [apiservices.apiregistration.k8s.io]
        name: v1alpha1.data.packaging.carvel.dev
        level: likely
        when: {serve: true}
        why: publishing its CA

  secretgen-controller:
    title: secretgen-controller
    source: "carvel-dev/secretgen-controller: cmd/controller, pkg/generator, pkg/sharing"
    method: read
    releases: [0.10.3, 0.17.0]
    images: [secretgen-controller, carvel-secretgen-controller]
    daemon: [secretgen-controller]
    settings:
      scope: {flags: [namespace], fallback: $cluster, narrow: "pass --namespace=%s"}
    watches:
      - resources:
          [certificates.secretgen.k14s.io, passwords.secretgen.k14s.io, rsakeys.secretgen.k14s.io,
           sshkeys.secretgen.k14s.io, secretexports.secretgen.carvel.dev, secretimports.secretgen.carvel.dev, secrets]
      - {resources: [secrettemplates.secretgen.carvel.dev], since: 0.9.0}
      - {resources: [namespaces], scope: $cluster, since: 0.7.0}
