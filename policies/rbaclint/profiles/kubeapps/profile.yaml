version: 1
profiles:
  kubeapps-apprepository-controller:
    title: Kubeapps AppRepository controller
    source: "vmware-tanzu/kubeapps: cmd/apprepository-controller"
    method: read
    releases: [2.3.1, 2.12.1]
    images: [kubeapps-apprepository-controller, kubeapps/apprepository-controller]
    daemon: [apprepository-controller]
    hidden_by: [remote]
    settings:
      remote: {flags: [apiserver, master]}
      home: {flags: [namespace], fallback: kubeapps}
      everywhere: {flags: [repos-per-namespace], switch: true, fallback: "true"}
    watches:
      - {resources: [cronjobs.batch], scope: $home, level: likely}
      - {resources: [apprepositories.kubeapps.com], scope: $cluster, when: {everywhere: true}, level: likely}
      - {resources: [apprepositories.kubeapps.com], scope: $home, when: {everywhere: false}, level: likely}
    needs:
      - {verbs: [create], resources: [cronjobs.batch, jobs.batch], scope: $home, level: likely, why: syncing repositories}
