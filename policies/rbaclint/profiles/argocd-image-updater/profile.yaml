version: 1
profiles:
  argocd-image-updater:
    title: Argo CD Image Updater
    source: "argoproj-labs/argocd-image-updater: cmd, internal/controller, pkg/argocd"
    method: read
    releases: [0.14.0, 0.16.0, 0.18.0, 1.0.0, 1.3.0]
    images: [argocd-image-updater]
    daemon: [manager, argocd-image-updater]
    when: {word: run}
    settings:
      scope: {flags: [watch-namespaces], env: [IMAGE_UPDATER_WATCH_NAMESPACES], all: "*", fallback: $own}
      elect: {switch: true, flags: [leader-election], fallback: "true"}
      home: {flags: [leader-election-namespace], fallback: $own}
      api: {flags: [applications-api], env: [APPLICATIONS_API], fallback: kubernetes}
      argocd: {flags: [argocd-namespace], fallback: $own}
      applications: {flags: [application-namespace], fallback: $cluster, since: 0.17.0, narrow: pass --application-namespace=%s}
    election:
      - {name: c21b75f2.argoproj.io, scope: $home, since: 1.0.0, when: {elect: true}}
    watches:
      - {resources: &updaters [imageupdaters.argocd-image-updater.argoproj.io], since: 1.2.0}
      - {resources: *updaters, scope: $cluster, since: 1.0.0, before: 1.2.0}
    needs:
      - verbs: [list]
        resources: [applications.argoproj.io]
        scope: $argocd
        before: 0.15.0
        when: {api: kubernetes}
        why: finding what to update
      - verbs: [list]
        resources: [applications.argoproj.io]
        scope: $applications
        since: 0.15.0
        before: 1.0.0
        when: {api: kubernetes}
        why: finding what to update
