version: 1
profiles:
  ack-sqs:
    title: ACK SQS controller
    source: "aws-controllers-k8s/sqs-controller: cmd/controller; aws-controllers-k8s/runtime: pkg/config"
    method: read
    releases: [1.1.6, 1.6.1]
    images: [aws-controllers-k8s/sqs-controller]
    settings:
      scope: {flags: [watch-namespace], fallback: $cluster, narrow: pass --watch-namespace=%s}
      elect: {flags: [enable-leader-election], switch: true}
      home: {flags: [leader-election-namespace], fallback: $own}
      kinds: {flags: [reconcile-resources], repeats: true, fallback: all}
    election:
      - {name: ack-sqs.services.k8s.aws, scope: $home, when: {elect: true}}
    watches:
      - {resources: [queues.sqs.services.k8s.aws], when: {kinds: [all, Queue]}}

  ack-sns:
    title: ACK SNS controller
    source: "aws-controllers-k8s/sns-controller: cmd/controller; aws-controllers-k8s/runtime: pkg/config"
    method: read
    releases: [1.1.2, 1.6.0]
    images: [aws-controllers-k8s/sns-controller]
    settings:
      scope: {flags: [watch-namespace], fallback: $cluster, narrow: pass --watch-namespace=%s}
      elect: {flags: [enable-leader-election], switch: true}
      home: {flags: [leader-election-namespace], fallback: $own}
      kinds: {flags: [reconcile-resources], repeats: true, fallback: all}
    election:
      - {name: ack-sns.services.k8s.aws, scope: $home, when: {elect: true}}
    watches:
      - {resources: [topics.sns.services.k8s.aws], when: {kinds: [all, Topic]}}
      - {resources: [subscriptions.sns.services.k8s.aws], when: {kinds: [all, Subscription]}}
      - {resources: [platformapplications.sns.services.k8s.aws], when: {kinds: [all, PlatformApplication]}}
      - {resources: [platformendpoints.sns.services.k8s.aws], when: {kinds: [all, PlatformEndpoint]}}

  ack-dynamodb:
    title: ACK DynamoDB controller
    source: "aws-controllers-k8s/dynamodb-controller: cmd/controller; aws-controllers-k8s/runtime: pkg/config"
    method: read
    releases: [1.2.16, 1.9.2]
    images: [aws-controllers-k8s/dynamodb-controller]
    settings:
      scope: {flags: [watch-namespace], fallback: $cluster, narrow: pass --watch-namespace=%s}
      elect: {flags: [enable-leader-election], switch: true}
      home: {flags: [leader-election-namespace], fallback: $own}
      kinds: {flags: [reconcile-resources], repeats: true, fallback: all}
    election:
      - {name: ack-dynamodb.services.k8s.aws, scope: $home, when: {elect: true}}
    watches:
      - {resources: [tables.dynamodb.services.k8s.aws], when: {kinds: [all, Table]}}
      - {resources: [globaltables.dynamodb.services.k8s.aws], when: {kinds: [all, GlobalTable]}}
      - {resources: [backups.dynamodb.services.k8s.aws], when: {kinds: [all, Backup]}}

  ack-eks:
    title: ACK EKS controller
    source: "aws-controllers-k8s/eks-controller: cmd/controller; aws-controllers-k8s/runtime: pkg/config"
    method: read
    releases: [1.6.3, 1.20.0]
    images: [aws-controllers-k8s/eks-controller]
    settings:
      scope: {flags: [watch-namespace], fallback: $cluster, narrow: pass --watch-namespace=%s}
      elect: {flags: [enable-leader-election], switch: true}
      home: {flags: [leader-election-namespace], fallback: $own}
      kinds: {flags: [reconcile-resources], repeats: true, fallback: all}
    election:
      - {name: ack-eks.services.k8s.aws, scope: $home, when: {elect: true}}
    watches:
      - {resources: [clusters.eks.services.k8s.aws], when: {kinds: [all, Cluster]}}
      - {resources: [nodegroups.eks.services.k8s.aws], when: {kinds: [all, Nodegroup]}}
      - {resources: [addons.eks.services.k8s.aws], when: {kinds: [all, Addon]}}
      - {resources: [accessentries.eks.services.k8s.aws], when: {kinds: [all, AccessEntry]}}
      - {resources: [fargateprofiles.eks.services.k8s.aws], when: {kinds: [all, FargateProfile]}}
      - {resources: [identityproviderconfigs.eks.services.k8s.aws], when: {kinds: [all, IdentityProviderConfig]}}
      - {resources: [podidentityassociations.eks.services.k8s.aws], when: {kinds: [all, PodIdentityAssociation]}}

  ack-ecr:
    title: ACK ECR controller
    source: "aws-controllers-k8s/ecr-controller: cmd/controller; aws-controllers-k8s/runtime: pkg/config"
    method: read
    releases: [1.0.24, 1.8.1]
    images: [aws-controllers-k8s/ecr-controller]
    settings:
      scope: {flags: [watch-namespace], fallback: $cluster, narrow: pass --watch-namespace=%s}
      elect: {flags: [enable-leader-election], switch: true}
      home: {flags: [leader-election-namespace], fallback: $own}
      kinds: {flags: [reconcile-resources], repeats: true, fallback: all}
    election:
      - {name: ack-ecr.services.k8s.aws, scope: $home, when: {elect: true}}
    watches:
      - {resources: [repositories.ecr.services.k8s.aws], when: {kinds: [all, Repository]}}
      - {resources: [pullthroughcacherules.ecr.services.k8s.aws], when: {kinds: [all, PullThroughCacheRule]}}
