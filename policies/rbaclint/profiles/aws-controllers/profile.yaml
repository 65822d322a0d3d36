version: 1
profiles:
  ack-s3:
    title: ACK S3 controller
    source: "aws-controllers-k8s/s3-controller: cmd/controller; aws-controllers-k8s/runtime v0.61.0: pkg/config"
    method: read
    releases: [1.7.1, 1.10.0]
    images: [aws-controllers-k8s/s3-controller]
    settings: &settings
      scope: {flags: [watch-namespace], fallback: $cluster, narrow: pass --watch-namespace=%s}
      elect: {flags: [enable-leader-election], switch: true}
      home: {flags: [leader-election-namespace], fallback: $own}
      # It can leave out any of the kinds.
      chosen: {flags: [reconcile-resources]}
    election:
      - {name: ack-s3.services.k8s.aws, scope: $home, when: {elect: true}}
    watches:
      - {resources: &s3 [buckets.s3.services.k8s.aws], when: {chosen: false}}
      - {resources: *s3, when: {chosen: true}, level: likely}

  ack-iam:
    title: ACK IAM controller
    source: "aws-controllers-k8s/iam-controller: cmd/controller; aws-controllers-k8s/runtime v0.39.0, v0.61.0: pkg/config"
    method: read
    releases: [1.3.13, 1.8.1]
    images: [aws-controllers-k8s/iam-controller]
    settings: *settings
    election:
      - {name: ack-iam.services.k8s.aws, scope: $home, when: {elect: true}}
    watches:
      - resources: &iam [roles.iam.services.k8s.aws, policies.iam.services.k8s.aws, users.iam.services.k8s.aws]
        when: {chosen: false}
      - {resources: *iam, when: {chosen: true}, level: likely}

  ack-ec2:
    title: ACK EC2 controller
    source: "aws-controllers-k8s/ec2-controller: cmd/controller; aws-controllers-k8s/runtime v0.39.0, v0.61.0: pkg/config"
    method: read
    releases: [1.2.27, 1.20.0]
    images: [aws-controllers-k8s/ec2-controller]
    settings: *settings
    election:
      - {name: ack-ec2.services.k8s.aws, scope: $home, when: {elect: true}}
    watches:
      - resources: &ec2 [vpcs.ec2.services.k8s.aws, subnets.ec2.services.k8s.aws, securitygroups.ec2.services.k8s.aws]
        when: {chosen: false}
      - {resources: *ec2, when: {chosen: true}, level: likely}

  ack-rds:
    title: ACK RDS controller
    source: "aws-controllers-k8s/rds-controller: cmd/controller; aws-controllers-k8s/runtime v0.39.0, v0.61.0: pkg/config"
    method: read
    releases: [1.4.6, 1.11.1]
    images: [aws-controllers-k8s/rds-controller]
    settings: *settings
    election:
      - {name: ack-rds.services.k8s.aws, scope: $home, when: {elect: true}}
    watches:
      - resources: &rds [dbinstances.rds.services.k8s.aws, dbclusters.rds.services.k8s.aws]
        when: {chosen: false}
      - {resources: *rds, when: {chosen: true}, level: likely}
