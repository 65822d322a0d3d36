version: 1
profiles:
  openbao:
    title: OpenBao
    source: "openbao/openbao: serviceregistration/kubernetes"
    method: read
    releases: [2.0.0, 2.6.2]
    images: [openbao/openbao, openbao/openbao-ubi]
    when: {word: server, registers: true}
    config: file
    settings:
      # Its start-up script may copy the mounted file, so the flag is no guide.
      file: {fallback: "*.hcl"}
      registers: {text: '(?m)^\s*service_registration\s+"kubernetes"'}
      home: {env: [BAO_K8S_NAMESPACE], fallback: $own}
    needs:
      - {verbs: [get, patch], resources: [pods], scope: $home, name: $any, why: labelling its pod with its state}
