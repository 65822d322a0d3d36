version: 1
profiles:
  kube-image-keeper:
    title: kube-image-keeper
    source: "enix/kube-image-keeper: cmd, internal/controller"
    method: read
    releases: [1.12.0, 2.3.1]
    images: [kube-image-keeper]
    daemon: [manager]
    when: {word: manager}
    settings:
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: a046788b.kuik.enix.io, before: 2.0.0, when: {elect: true}}
      - {name: e69ca865.enix.io, since: 2.0.0, when: {elect: true}}
    watches:
      - resources: [pods]
      - {resources: [cachedimages.kuik.enix.io, repositories.kuik.enix.io], before: 2.0.0}
      - {resources: [imagesetmirrors.kuik.enix.io, clusterimagesetmirrors.kuik.enix.io], since: 2.0.0}
