version: 1
profiles:
  directpv:
    title: DirectPV node plugin
    source: "minio/directpv: cmd/directpv"
    method: read
    releases: [4.0.19, 4.1.6]
    images: [minio/directpv]
    daemon: [directpv]
    watches:
      - {resources: [directpvvolumes.directpv.min.io, directpvdrives.directpv.min.io], when: {word: node-server}}
      - {resources: [directpvnodes.directpv.min.io, directpvinitrequests.directpv.min.io], when: {word: node-controller}}
