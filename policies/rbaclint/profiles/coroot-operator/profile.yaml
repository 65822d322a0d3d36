version: 1
profiles:
  coroot-operator:
    title: Coroot Operator
    source: "coroot/coroot-operator: main.go, controller"
    method: read
    releases: [1.1.5, 1.9.3]
    images: [coroot-operator]
    watches:
      - resources:
          [coroots.coroot.com, deployments.apps, statefulsets.apps, daemonsets.apps, services, serviceaccounts,
           persistentvolumeclaims]
      - {resources: [configmaps], since: 1.4.2}
