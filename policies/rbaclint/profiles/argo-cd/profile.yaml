version: 1
profiles:
  argo-cd:
    title: Argo CD
    source: 'argoproj/argo-cd: controller/appcontroller.go, server/server.go'
    method: read
    programs: [argocd-application-controller, argocd-server]
    daemon: [argocd-application-controller, argocd-server]
    settings:
      anywhere: {flags: [application-namespaces], env: [ARGOCD_APPLICATION_NAMESPACES]}
      scope: {flags: [namespace, "n"], fallback: $own}
    watches:
      - {resources: [applications.argoproj.io, appprojects.argoproj.io, configmaps, secrets]}
      - {resources: [applications.argoproj.io], scope: $cluster, when: {anywhere: true}}
