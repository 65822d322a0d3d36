version: 1
profiles:
  eventrouter:
    title: eventrouter
    source: "heptiolabs/eventrouter eec9229: main.go"
    method: read
    images: [heptio-images/eventrouter, banzaicloud/eventrouter, kube-logging/eventrouter]
    # Only the original was read, so a grant in any namespace will do.
    watches:
      - {resources: [events], scope: $anywhere}
