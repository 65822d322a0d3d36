version: 1
profiles:
  cloud-sql-proxy-operator:
    title: Cloud SQL Auth Proxy operator
    source: "GoogleCloudPlatform/cloud-sql-proxy-operator: main.go, internal/controller"
    method: read
    releases: [1.4.3, 1.8.1]
    images: [cloud-sql-proxy-operator]
    daemon: [manager]
    watches:
      - {resources: [authproxyworkloads.cloudsql.cloud.google.com, pods], level: likely}
