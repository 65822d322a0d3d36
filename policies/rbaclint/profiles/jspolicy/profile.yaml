version: 1
profiles:
  jspolicy:
    title: jsPolicy
    source: "loft-sh/jspolicy: cmd/jspolicy, pkg/controllers"
    method: read
    releases: [0.1.1, 0.2.2]
    images: [loftsh/jspolicy]
    watches:
      - resources:
          [jspolicies.policy.jspolicy.com, jspolicybundles.policy.jspolicy.com,
           validatingwebhookconfigurations.admissionregistration.k8s.io,
           mutatingwebhookconfigurations.admissionregistration.k8s.io]
