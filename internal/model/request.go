package model

import (
	"cmp"
	"strings"
)

const serviceAccountPrefix = "system:serviceaccount:"

// Request is one call to the API server, as its authorizer sees it.
// An empty Namespace means cluster scope. Path is set for a non-resource URL, in place of Group and Resource.
type Request struct {
	Subject   string `json:"subject"`
	Verb      string `json:"verb"`
	Group     string `json:"group"`
	Resource  string `json:"resource"`
	Name      string `json:"name"`
	Namespace string `json:"namespace"`
	Path      string `json:"path,omitempty"`
}

// Target names what is asked for in kubectl's spelling: "deployments.apps/scale", or the path.
func (r Request) Target() string {
	if r.Path != "" {
		return r.Path
	}
	if r.Group == "" {
		return r.Resource
	}
	if resource, sub, ok := strings.Cut(r.Resource, "/"); ok {
		return resource + "." + r.Group + "/" + sub
	}
	return r.Resource + "." + r.Group
}

// CompareRequests orders requests for deterministic output.
func CompareRequests(a, b Request) int {
	return cmp.Or(
		cmp.Compare(a.Subject, b.Subject),
		cmp.Compare(a.Namespace, b.Namespace),
		cmp.Compare(a.Path, b.Path),
		cmp.Compare(a.Group, b.Group),
		cmp.Compare(a.Resource, b.Resource),
		cmp.Compare(a.Name, b.Name),
		cmp.Compare(a.Verb, b.Verb),
	)
}

// ServiceAccountUser is the user name under which a ServiceAccount authenticates.
func ServiceAccountUser(namespace, name string) string {
	return serviceAccountPrefix + namespace + ":" + name
}

// SplitServiceAccount undoes ServiceAccountUser.
func SplitServiceAccount(user string) (namespace, name string, ok bool) {
	rest, ok := strings.CutPrefix(user, serviceAccountPrefix)
	if !ok {
		return "", "", false
	}
	namespace, name, ok = strings.Cut(rest, ":")
	return namespace, name, ok && namespace != "" && name != "" && !strings.Contains(name, ":")
}
