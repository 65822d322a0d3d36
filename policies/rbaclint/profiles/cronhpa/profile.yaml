version: 1
profiles:
  cronhpa:
    title: CronHPA controller
    source: "AliyunContainerService/kubernetes-cronhpa-controller 31c63be: cmd, pkg/controller"
    method: read
    images: [kubernetes-cronhpa-controller]
    settings:
      elect: {flags: [enableLeaderElection], switch: true}
    election:
      - {name: kubernetes-cronhpa-controller, when: {elect: true}, level: likely}
    watches:
      - {resources: [cronhorizontalpodautoscalers.autoscaling.alibabacloud.com], level: likely}
