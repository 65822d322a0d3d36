version: 1
profiles:
  sloop:
    title: Sloop
    source: "salesforce/sloop: pkg/sloop/ingress"
    method: read
    releases: ["1.0", "1.2"]
    images: [salesforce/sloop, sloopimage/sloop]
    unless: {idle: true}
    settings:
      idle: {switch: true, flags: [disable-kube-watch]}
    # Its configuration file can turn the watches off, and one that is refused does not stop the others.
    watches:
      - level: likely
        resources: [pods, nodes, namespaces, events, services, deployments.apps, daemonsets.apps, statefulsets.apps, replicasets.apps]
