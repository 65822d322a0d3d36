version: 1
profiles:
  notification-manager-operator:
    title: Notification Manager operator
    source: "kubesphere/notification-manager: cmd/operator, controllers"
    method: read
    releases: [1.4.0, 2.6.0]
    images: [notification-manager-operator]
    daemon: [notification-manager-operator]
    settings:
      elect: {switch: true, flags: [enable-leader-election]}
    election:
      - {name: 7b8d27e6.kubesphere.io, resources: [configmaps], when: {elect: true}, before: 2.1.0}
      - {name: 7b8d27e6.kubesphere.io, when: {elect: true}, since: 2.1.0, long_standing: true}
    watches:
      - {resources: [notificationmanagers.notification.kubesphere.io, deployments.apps, services], level: likely}

  notification-manager:
    title: Notification Manager
    source: "kubesphere/notification-manager: pkg/controller"
    method: read
    releases: [2.0.1, 2.6.0]
    images: [kubesphere/notification-manager]
    daemon: [notification-manager]
    since: 2.0.0
    watches:
      - level: likely
        resources:
          [notificationmanagers.notification.kubesphere.io, receivers.notification.kubesphere.io,
           configs.notification.kubesphere.io]
