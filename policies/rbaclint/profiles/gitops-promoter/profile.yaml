version: 1
profiles:
  gitops-promoter:
    title: GitOps Promoter
    source: "argoproj-labs/gitops-promoter: cmd, internal/controller"
    method: read
    releases: [0.17.0, 0.36.0]
    images: [gitops-promoter]
    when: {word: controller}
    settings:
      elect: {flags: [leader-elect], switch: true}
    election:
      - {name: b21a50c7.argoproj.io, when: {elect: true}}
    watches:
      - resources:
          [promotionstrategies.promoter.argoproj.io, changetransferpolicies.promoter.argoproj.io,
           commitstatuses.promoter.argoproj.io, pullrequests.promoter.argoproj.io, gitrepositories.promoter.argoproj.io,
           scmproviders.promoter.argoproj.io, argocdcommitstatuses.promoter.argoproj.io]
