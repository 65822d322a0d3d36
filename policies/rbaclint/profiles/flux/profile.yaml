version: 1
profiles:
  flux:
    title: Flux
    source: 'fluxcd/source-controller v1.6.0: main.go; fluxcd/pkg: runtime'
    method: read
    # Other projects have a helm-controller and a notification-controller too.
    images: [source-controller, kustomize-controller, fluxcd/helm-controller, fluxcd/notification-controller, image-reflector-controller, image-automation-controller]
    daemon: [helm-controller, image-automation-controller, image-reflector-controller, kustomize-controller, notification-controller, source-controller]
    since: 0.20.0
    settings:
      all: {flags: [watch-all-namespaces], switch: true, fallback: "true"}
      elect: {flags: [enable-leader-election], switch: true}
      scope:
        env: [RUNTIME_NAMESPACE]
        fallback: $cluster
        narrow: pass --watch-all-namespaces=false with RUNTIME_NAMESPACE set to %s
        cluster_unless: {all: false}
      shard: {flags: [watch-label-selector]}
    election:
      - {when: {elect: true, shard: true}}
      - {name: helm-controller-leader-election, when: {elect: true, image: helm-controller, shard: false}}
      - name: image-automation-controller-leader-election
        when: {elect: true, image: image-automation-controller, shard: false}
      - name: image-reflector-controller-leader-election
        when: {elect: true, image: image-reflector-controller, shard: false}
      - name: kustomize-controller-leader-election
        when: {elect: true, image: kustomize-controller, shard: false}
      - name: notification-controller-leader-election
        when: {elect: true, image: notification-controller, shard: false}
      - name: source-controller-leader-election
        when: {elect: true, image: source-controller, shard: false}
    watches:
      - {resources: [helmreleases.helm.toolkit.fluxcd.io], when: {image: helm-controller}}
      - resources: [imageupdateautomations.image.toolkit.fluxcd.io]
        when: {image: image-automation-controller}
      - resources: [imagerepositories.image.toolkit.fluxcd.io]
        when: {image: image-reflector-controller}
      - {resources: [kustomizations.kustomize.toolkit.fluxcd.io], when: {image: kustomize-controller}}
      - {resources: [receivers.notification.toolkit.fluxcd.io], when: {image: notification-controller}}
      - {resources: [gitrepositories.source.toolkit.fluxcd.io], when: {image: source-controller}}
