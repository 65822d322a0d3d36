version: 1
profiles:
  argocd-image-updater:
    title: Argo CD Image Updater
    source: "argoproj-labs/argocd-image-updater: cmd, internal/controller"
    method: read
    releases: [1.3.0]
    images: [argocd-image-updater]
    daemon: [manager, argocd-image-updater]
    since: 1.0.0
    when: {word: run}
    settings:
      scope: {flags: [watch-namespaces], env: [IMAGE_UPDATER_WATCH_NAMESPACES], all: "*", fallback: $own}
      elect: {switch: true, flags: [leader-election], fallback: "true"}
      home: {flags: [leader-election-namespace], fallback: $own}
    election:
      - {name: c21b75f2.argoproj.io, scope: $home, when: {elect: true}}
    watches:
      - resources: [imageupdaters.argocd-image-updater.argoproj.io]
