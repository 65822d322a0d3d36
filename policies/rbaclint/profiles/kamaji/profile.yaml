version: 1
profiles:
  kamaji:
    title: Kamaji
    source: "clastix/kamaji: cmd/manager/cmd.go, controllers"
    method: read
    releases: [0.5.1, 1.0.0, 26.8.2]
    images: [clastix/kamaji]
    daemon: [kamaji]
    when: {word: manager}
    settings:
      home: {flags: [pod-namespace], env: [POD_NAMESPACE], fallback: $own}
      elect: {flags: [leader-elect], switch: true, fallback: "true"}
    election:
      - {name: kamaji.clastix.io, scope: $home, since: 1.0.0, when: {elect: true}}
      - {name: 799b98bc.clastix.io, scope: $home, before: 1.0.0, when: {elect: true}}
    watches:
      - resources:
          [tenantcontrolplanes.kamaji.clastix.io, datastores.kamaji.clastix.io, secrets, configmaps, services,
           deployments.apps, ingresses.networking.k8s.io, jobs.batch]
