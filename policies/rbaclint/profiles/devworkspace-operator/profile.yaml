version: 1
profiles:
  devworkspace-operator:
    title: DevWorkspace operator
    source: "devfile/devworkspace-operator: main.go, controllers"
    method: read
    releases: [0.32.0, 0.42.0]
    images: [devworkspace-controller]
    daemon: [devworkspace-controller]
    when: {word: devworkspace-controller}
    settings:
      elect: {switch: true, flags: [enable-leader-election]}
    election:
      - {name: 8d217f93.devfile.io, when: {elect: true}}
    watches:
      - resources:
          [devworkspaces.workspace.devfile.io, devworkspacetemplates.workspace.devfile.io,
           devworkspaceroutings.controller.devfile.io, devworkspaceoperatorconfigs.controller.devfile.io,
           deployments.apps, jobs.batch, ingresses.networking.k8s.io, configmaps, secrets, serviceaccounts, services,
           pods, persistentvolumeclaims]
