version: 1
profiles:
  jobset:
    title: JobSet
    source: "kubernetes-sigs/jobset: main.go, pkg/controllers"
    method: read
    releases: [0.5.0, 0.12.0]
    images: [jobset]
    daemon: [manager]
    watches:
      - resources: [jobsets.jobset.x-k8s.io, jobs.batch, services, pods]
