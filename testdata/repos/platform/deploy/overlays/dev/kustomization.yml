nameSuffix: -dev
resources: [../../base]
