version: 1
profiles:
  aws-iam-authenticator:
    title: AWS IAM Authenticator
    source: "kubernetes-sigs/aws-iam-authenticator: cmd/aws-iam-authenticator/server.go, pkg/mapper"
    method: read
    releases: [0.6.29, 0.7.18]
    images: [aws-iam-authenticator]
    daemon: [aws-iam-authenticator]
    when: {word: server}
    settings:
      backends: {flags: [backend-mode], repeats: true}
    needs:
      - {verbs: [watch], resources: [configmaps], scope: kube-system, name: aws-auth, when: {backends: [EKSConfigMap, ConfigMap]},
         why: its mappings}
    watches:
      - {resources: [iamidentitymappings.iamauthenticator.k8s.aws], when: {backends: CRD}}
