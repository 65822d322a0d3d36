# What libraries ask of the API, for those whose source is not followed.
#
# Any other library that uses client-go is read like the program's own code, and needs no entry. Add one where that gives
# a wrong or a vague answer. A package that is named here, and every package below it, is no longer followed.
#
#   package  its import path, without a major version such as /v3
#   calls    its functions, as NAME or TYPE.NAME; a call of any of them makes all the requests
#   needs    entries as in a profile, with verbs, resources, scope, why and condition.
#            The scope is a namespace, $cluster, $own or $anywhere.
#   opaque   in place of needs: the calls make requests that depend on data, and are listed as not understood

# The analysis has models of these.
- package: k8s.io/api
- package: k8s.io/apimachinery
- package: k8s.io/client-go
- package: k8s.io/component-base
- package: sigs.k8s.io/controller-runtime

- package: sigs.k8s.io/controller-runtime/pkg/metrics/filters
  calls: [WithAuthenticationAndAuthorization]
  needs:
    - verbs: [create]
      resources: [tokenreviews.authentication.k8s.io, subjectaccessreviews.authorization.k8s.io]
      scope: $cluster
      why: checking who reads its metrics
      condition: when its metrics are read

- package: k8s.io/apiserver
- package: k8s.io/apiserver/pkg/server/options
  calls: [DelegatingAuthenticationOptions.ApplyTo, RecommendedOptions.ApplyTo]
  needs: &token-reviews
    - verbs: [create]
      resources: [tokenreviews.authentication.k8s.io]
      scope: $cluster
      why: checking who calls it
      condition: when it is called with a token
- package: k8s.io/apiserver/pkg/server/options
  calls: [DelegatingAuthorizationOptions.ApplyTo, RecommendedOptions.ApplyTo]
  needs: &access-reviews
    - verbs: [create]
      resources: [subjectaccessreviews.authorization.k8s.io]
      scope: $cluster
      why: checking what its callers may do
      condition: when it is called
- package: k8s.io/apiserver/pkg/authentication/authenticatorfactory
  calls: [DelegatingAuthenticatorConfig.New]
  needs: *token-reviews
- package: k8s.io/apiserver/pkg/authorization/authorizerfactory
  calls: [DelegatingAuthorizerConfig.New]
  needs: *access-reviews

- package: k8s.io/client-go/scale
  calls: [ScaleInterface.Get, ScaleInterface.Update, ScaleInterface.Patch]
  opaque: true

- package: k8s.io/cli-runtime
- package: k8s.io/cli-runtime/pkg/resource
  calls: [Builder.Do, Helper.Get, Helper.List, Helper.Create, Helper.Replace, Helper.Patch, Helper.Delete]
  opaque: true
- package: k8s.io/kubectl/pkg/cmd

# Helm keeps its releases in Secrets. What else it asks depends on the chart.
- package: helm.sh/helm
- package: helm.sh/helm/pkg/action
  calls: [Install.Run, Install.RunWithContext, Upgrade.Run, Upgrade.RunWithContext, Uninstall.Run, Rollback.Run]
  opaque: true

# The analysis has a model of wrangler's generic controllers, and lasso is what they are built on.
- package: github.com/rancher/wrangler/pkg/generic
- package: github.com/rancher/wrangler/pkg/apply
  calls: [Apply.Apply, Apply.ApplyObjects]
  opaque: true
- package: github.com/rancher/lasso
- package: github.com/rancher/lasso/pkg/client
  calls: [Client.Get, Client.List, Client.Watch, Client.Create, Client.Update, Client.UpdateStatus, Client.Patch, Client.Delete]
  opaque: true
