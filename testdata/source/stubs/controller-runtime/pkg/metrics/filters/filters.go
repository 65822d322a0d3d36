package filters

import "k8s.io/client-go/rest"

func WithAuthenticationAndAuthorization(config *rest.Config) error { return nil }
