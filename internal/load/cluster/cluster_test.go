package cluster

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"k8s.io/client-go/rest"

	"github.com/rbaclint/rbaclint/internal/testutil/testcluster"
)

// serve is for the faults that a real server cannot be made to show on demand.
func serve(t *testing.T, handler http.HandlerFunc) Options {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	file := filepath.Join(t.TempDir(), "kubeconfig")
	if err := (&testcluster.Cluster{Config: &rest.Config{Host: server.URL}}).WriteKubeconfig(file, "", ""); err != nil {
		t.Fatal(err)
	}
	return Options{Kubeconfig: file}
}

func TestExpiredListStartsAgain(t *testing.T) {
	var expired atomic.Bool
	opts := serve(t, func(w http.ResponseWriter, r *http.Request) {
		const page = `{"apiVersion": "v1", "kind": "ServiceAccountList", "metadata": {"continue": %q}, "items": [{"metadata": {"name": %q}}]}`
		w.Header().Set("Content-Type", "application/json")
		switch {
		case r.URL.Path == "/apis":
			w.WriteHeader(http.StatusForbidden)
		case r.URL.Path != "/api/v1/serviceaccounts":
			w.WriteHeader(http.StatusNotFound)
		case r.FormValue("continue") == "":
			fmt.Fprintf(w, page, "next", "a")
		case expired.CompareAndSwap(false, true):
			w.WriteHeader(http.StatusGone)
			fmt.Fprint(w, `{"apiVersion": "v1", "kind": "Status", "status": "Failure", "reason": "Expired", "code": 410}`)
		default:
			fmt.Fprintf(w, page, "", "b")
		}
	})
	got, err := Read(t.Context(), opts, false)
	if err != nil || len(got.Objects) != 2 || got.Objects[1].Name != "b" || fmt.Sprint(got.Forbidden) != "[discovery]" {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestABusyServerIsWaitedFor(t *testing.T) {
	var asked atomic.Int32
	opts := serve(t, func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		if r.URL.Path == "/apis" && asked.Add(1) <= 3 {
			w.Header().Set("Retry-After", "0")
			w.WriteHeader(http.StatusTooManyRequests)
			return
		}
		fmt.Fprint(w, `{"apiVersion": "v1", "kind": "List", "items": []}`)
	})
	if _, err := Read(t.Context(), opts, false); err != nil {
		t.Error(err)
	}
}

func TestOIDCUsersAreKnown(t *testing.T) {
	server := httptest.NewTLSServer(http.NotFoundHandler())
	t.Cleanup(server.Close)
	file := filepath.Join(t.TempDir(), "kubeconfig")
	if err := os.WriteFile(file, fmt.Appendf(nil, `
clusters: [{name: c, cluster: {server: %[1]q, insecure-skip-tls-verify: true}}]
users: [{name: u, user: {auth-provider: {name: oidc, config: {client-id: test, idp-issuer-url: %[1]q, id-token: placeholder}}}}]
contexts: [{name: c, context: {cluster: c, user: u}}]
current-context: c`, server.URL), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := Read(t.Context(), Options{Kubeconfig: file}, false); err == nil || !strings.Contains(err.Error(), "ID Token is not a valid JWT") {
		t.Errorf("got %v", err)
	}
}

func TestErrors(t *testing.T) {
	website := serve(t, func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "<html>") })
	for want, opts := range map[string]Options{
		"cluster:test: /apis did not answer as a Kubernetes API server": website,
		"other":  {Kubeconfig: website.Kubeconfig, Context: "other"},
		"absent": {Kubeconfig: filepath.Join(t.TempDir(), "absent")},
	} {
		if _, err := Read(t.Context(), opts, false); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q in it", err, want)
		}
	}
}
