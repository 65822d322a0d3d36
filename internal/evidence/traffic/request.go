// Package traffic turns the requests that a program really made into a profile. They come from a proxy that the
// program talks to (proxy.go), or from the API server's audit log (audit.go).
//
// A request is read by the API server's own code. What changes from run to run is then dropped: the names of objects
// and, in a recording, the namespaces of a test. The result holds only what was seen, so it lacks whatever the run
// did not reach, and whatever the server asks after it has read the body, such as the right to grant a role.
package traffic

import (
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apiserver/pkg/endpoints/request"

	"github.com/rbaclint/rbaclint/internal/model"
)

// The conditions under which the server asks for `create` besides the verb of the request.
const (
	whenAbsent      = "if the object that it applies does not exist yet"
	whenNewerServer = "if the server is Kubernetes 1.35 or later"
)

// readRequest gives what the API server's authorizer is asked about a request.
func readRequest(r *http.Request) (model.Request, error) {
	factory := request.RequestInfoFactory{APIPrefixes: sets.NewString("api", "apis"), GrouplessAPIPrefixes: sets.NewString("api")}
	info, err := factory.NewRequestInfo(r)
	if err != nil {
		return model.Request{}, err
	}
	if !info.IsResourceRequest {
		return model.Request{Verb: info.Verb, Path: info.Path}, nil
	}
	return model.Request{
		Verb: info.Verb, Group: info.APIGroup, Resource: joinResource(info.Resource, info.Subresource),
		Name: info.Name, Namespace: info.Namespace,
	}, nil
}

func joinResource(resource, subresource string) string {
	if subresource == "" {
		return resource
	}
	return resource + "/" + subresource
}

// isDiscovery reports whether a path is one that every account may read.
func isDiscovery(path string) bool {
	first, rest, _ := strings.Cut(strings.Trim(path, "/"), "/")
	switch first {
	case "api", "apis", "openapi":
		return true
	case "version", "healthz", "livez", "readyz":
		return rest == ""
	}
	return false
}

// isApply reports whether a request is a server-side apply of a whole object.
func isApply(asked model.Request, contentType string) bool {
	return asked.Verb == "patch" && isWholeObject(asked) && strings.HasPrefix(contentType, "application/apply-patch+")
}

// madeObject reports whether an update or a patch made its object, for which the server also asked for `create`.
func madeObject(asked model.Request, status int) bool {
	return status == http.StatusCreated && (asked.Verb == "patch" || asked.Verb == "update") && isWholeObject(asked)
}

func isWholeObject(asked model.Request) bool {
	return asked.Resource != "" && !strings.Contains(asked.Resource, "/")
}

// opensWebSocket reports whether a request is the WebSocket form of exec, attach or port-forward.
func opensWebSocket(asked model.Request) bool {
	return asked.Verb == "get" && asked.Group == "" &&
		slices.Contains([]string{"pods/exec", "pods/attach", "pods/portforward"}, asked.Resource)
}

func asCreate(asked model.Request) model.Request {
	asked.Verb = "create"
	return asked
}

// impersonations are the requests that the server makes of its authorizer before it acts as another user.
func impersonations(user string, groups []string) []model.Request {
	asked := []model.Request{{Verb: "impersonate", Resource: "users", Name: user}}
	if namespace, name, ok := model.SplitServiceAccount(user); ok {
		asked[0] = model.Request{Verb: "impersonate", Resource: "serviceaccounts", Namespace: namespace, Name: name}
	}
	for _, group := range groups {
		asked = append(asked, model.Request{Verb: "impersonate", Resource: "groups", Name: group})
	}
	return asked
}

// writable matches the requests that a profile can spell. Their text is untrusted, and `$` and `*` have a meaning there.
var writable = sync.OnceValue(func() *regexp.Regexp {
	const label = `[a-z0-9][-a-z0-9]{0,62}`
	return regexp.MustCompile(`^[a-z]{1,20} (` + label + `)? (/[-\w./:]{0,200}|` + label + `(\.` + label + `){0,9}(/[-\w.:]{1,100})?)$`)
})

func isWritable(asked model.Request) bool {
	parent, _, _ := strings.Cut(asked.Resource, "/")
	return !strings.Contains(parent, ".") && writable().MatchString(asked.Verb+" "+asked.Namespace+" "+asked.Target())
}
