version: 1
profiles:
  flux:
    title: Flux
    source: 'main.go and internal/controller of each controller in fluxcd; fluxcd/pkg: runtime'
    method: read
    releases: [0.35.0, 1.0.0, 1.9.1, 1.9.4]
    images:
      [fluxcd/source-controller, fluxcd/kustomize-controller, fluxcd/helm-controller, fluxcd/notification-controller,
       fluxcd/image-reflector-controller, fluxcd/image-automation-controller]
    generic_images:
      [source-controller, kustomize-controller, helm-controller, notification-controller, image-reflector-controller,
       image-automation-controller]
    signs: {flags: [watch-all-namespaces], env: [RUNTIME_NAMESPACE], groups: [source.toolkit.fluxcd.io]}
    daemon: [helm-controller, image-automation-controller, image-reflector-controller, kustomize-controller, notification-controller, source-controller]
    since: 0.20.0
    settings:
      all: {flags: [watch-all-namespaces], switch: true, fallback: "true"}
      artifacts: {flags: [feature-gates], repeats: true, item: ExternalArtifact}
      blind: {flags: [feature-gates], repeats: true, item: DisableConfigWatchers}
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
      - resources: [gitrepositories.source.toolkit.fluxcd.io, buckets.source.toolkit.fluxcd.io, ocirepositories.source.toolkit.fluxcd.io]
        since: 0.35.0
        when: {image: kustomize-controller}
      - resources:
          [helmrepositories.source.toolkit.fluxcd.io, helmcharts.source.toolkit.fluxcd.io,
           buckets.source.toolkit.fluxcd.io, ocirepositories.source.toolkit.fluxcd.io]
        since: 0.35.0
        when: {image: source-controller}
      - {resources: [helmcharts.source.toolkit.fluxcd.io], when: {image: helm-controller}}
      - {resources: [ocirepositories.source.toolkit.fluxcd.io], since: 1.0.0, when: {image: helm-controller}}
      - resources: [alerts.notification.toolkit.fluxcd.io, providers.notification.toolkit.fluxcd.io]
        since: 1.0.0
        when: {image: notification-controller}
      - {resources: [imagepolicies.image.toolkit.fluxcd.io], since: 0.26.0, when: {image: image-reflector-controller}}
      - resources: [imagepolicies.image.toolkit.fluxcd.io, gitrepositories.source.toolkit.fluxcd.io]
        since: 0.31.0
        when: {image: image-automation-controller}
      - {resources: [configmaps, secrets], since: 1.7.0, when: {blind: false, image: kustomize-controller}}
      - {resources: [configmaps, secrets], since: 1.4.0, when: {blind: false, image: helm-controller}}
      - {resources: [secrets], since: 1.7.0, when: {blind: false, image: notification-controller}}
      - resources: [externalartifacts.source.toolkit.fluxcd.io]
        when: {artifacts: true, image: [kustomize-controller, helm-controller]}
