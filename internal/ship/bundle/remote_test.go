package bundle

import (
	"encoding/base64"
	"fmt"
	"io"
	"log"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-containerregistry/pkg/registry"
)

func TestPushAndPullWithDockerCredentials(t *testing.T) {
	open := registry.New(registry.Logger(log.New(io.Discard, "", 0)))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if user, password, _ := r.BasicAuth(); user != "ci" || password != "sesame" {
			w.Header().Set("WWW-Authenticate", `Basic realm="test"`)
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		open.ServeHTTP(w, r)
	}))
	defer server.Close()
	host, b := server.Listener.Addr().String(), built(t)

	t.Setenv("DOCKER_CONFIG", t.TempDir())
	_, err := Registry{}.Push(t.Context(), b, host+"/policy")
	wantError(t, err, "docker login")

	login := fmt.Appendf(nil, `{"auths": {%q: {"auth": %q}}}`, host, base64.StdEncoding.EncodeToString([]byte("ci:sesame")))
	t.Setenv("DOCKER_CONFIG", directory(t, files{"config.json": login}))
	for _, b.Host = range []Host{OPA, Conftest} {
		tagged := ociScheme + host + "/policy:" + string(b.Host)
		pinned, err := Registry{}.Push(t.Context(), b, tagged)
		must(t, err)
		if again, err := (Registry{}).Push(t.Context(), b, host+"/policy"); again != pinned {
			t.Errorf("pushed as %s, then as %s: %v", pinned, again, err)
		}
		for _, reference := range []string{tagged, pinned} {
			pulled, err := Registry{}.pull(t.Context(), reference)
			if !maps.EqualFunc(pulled, contentOf(t, b), slices.Equal) {
				t.Errorf("%s is not what was pushed: %v", reference, err)
			}
		}
	}
	_, err = load(t, ociScheme+host+"/policy:absent")
	wantError(t, err, "not found")
}

// Opening a repository that is not on loopback sends nothing.
func TestPlainHTTPOnlyOnRequest(t *testing.T) {
	t.Setenv("DOCKER_CONFIG", t.TempDir())
	for _, plain := range []bool{false, true} {
		repository, err := Registry{PlainHTTP: plain}.open(t.Context(), "registry.example.com/policy")
		if err != nil || repository.PlainHTTP != plain {
			t.Errorf("PlainHTTP %v: got %+v, %v", plain, repository, err)
		}
	}
}

func TestIsLoopback(t *testing.T) {
	for host, want := range map[string]bool{
		"localhost": true, "127.0.0.1:5000": true, "[::1]:5000": true,
		"localhost.example.com": false, "127.0.0.1.example.com:5000": false, "[::]:80": false, "": false,
	} {
		if IsLoopback(host) != want {
			t.Errorf("IsLoopback(%q) is not %v", host, want)
		}
	}
}

func TestNoRedirectOutOfHTTPS(t *testing.T) {
	from, to := httptest.NewRequest(http.MethodGet, "https://127.0.0.1/a", nil), httptest.NewRequest(http.MethodGet, "http://127.0.0.1/b", nil)
	wantError(t, checkRedirect(to, []*http.Request{from}), "HTTPS to HTTP")
	must(t, checkRedirect(from, []*http.Request{to}))
}

func TestDownload(t *testing.T) {
	server := &Server{Token: "sesame"}
	server.Publish(built(t))
	address := start(t, server)
	own, err := (&Sources{Names: []string{address + BundlePath}, Token: "sesame"}).Load(t.Context())
	if len(own.Modules) != 1 {
		t.Errorf("got %v, %v", own.Modules.Paths(), err)
	}
	_, err = load(t, address+BundlePath+"?signature=secret")
	if wantError(t, err, "401"); strings.Contains(fmt.Sprint(err), "secret") {
		t.Errorf("the error shows the query: %v", err)
	}
}
