package traffic

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
)

const userToken = "the-users-token"

// session is a proxy in front of a handler, with a client that has the proxy's kubeconfig.
type session struct {
	*Proxy
	config *rest.Config
}

func newSession(t *testing.T, handler http.HandlerFunc) session {
	t.Helper()
	upstream := httptest.NewTLSServer(handler)
	t.Cleanup(upstream.Close)
	proxy, err := StartProxy(t.Context(), Cluster{Context: "dev", Config: &rest.Config{
		Host: upstream.URL + "/behind/a/prefix", BearerToken: userToken, TLSClientConfig: rest.TLSClientConfig{Insecure: true},
	}})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = proxy.Close() })
	config, err := clientcmd.BuildConfigFromFlags("", proxy.Kubeconfig())
	if err != nil {
		t.Fatal(err)
	}
	config.NextProtos = []string{"http/1.1"}
	return session{proxy, config}
}

// send makes a request such as "GET /api", with headers as pairs. The body is closed when the test ends.
func (s session) send(t *testing.T, line string, headers ...string) (status int, body io.Reader) {
	t.Helper()
	method, path, _ := strings.Cut(line, " ")
	request, err := http.NewRequestWithContext(t.Context(), method, s.config.Host+path, nil)
	if err != nil {
		t.Fatal(err)
	}
	for pair := range slices.Chunk(headers, 2) {
		request.Header.Add(pair[0], pair[1])
	}
	client, err := rest.HTTPClientFor(s.config)
	if err != nil {
		t.Fatal(err)
	}
	response, err := client.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = response.Body.Close() })
	return response.StatusCode, response.Body
}

func spell(needs []need) []string {
	var lines []string
	for _, n := range needs {
		line := strings.TrimSpace(fmt.Sprint(n.verb, " ", n.resource, " ", n.scope, " ", n.name))
		if n.condition != "" {
			line += " (likely)"
		}
		lines = append(lines, line)
	}
	return lines
}

func TestProxyReadsRequests(t *testing.T) {
	s := newSession(t, func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, "/new") {
			w.WriteHeader(http.StatusCreated)
		}
	})
	apply := []string{"Content-Type", "application/apply-patch+yaml"}
	const lease = "/apis/coordination.k8s.io/v1/namespaces/"
	for _, c := range []struct {
		request       string
		headers, want []string
	}{
		{"GET /api/v1/pods?watch=true", nil, []string{"watch pods $cluster"}},
		{"GET /api/v1/namespaces/default/pods", nil, []string{"list pods $own"}},
		{"GET /api/v1/namespaces/kube-system/secrets?fieldSelector=metadata.name%3Dca", nil, []string{"list secrets kube-system $any"}},
		{"DELETE /apis/batch/v1/namespaces/e2e-17/jobs", nil, []string{"deletecollection jobs.batch $own"}},
		{"PUT /apis/apps/v1/namespaces/a/deployments/web/scale", nil, []string{"update deployments.apps/scale $own $any"}},
		{"GET /api/v1/namespaces/e2e-17", nil, []string{"get namespaces $cluster $any"}},
		{"GET " + lease + "a/leases/kiln-lock", nil, []string{"get leases.coordination.k8s.io $own kiln-lock"}},
		{"GET " + lease + "kube-node-lease/leases/node-1", nil, []string{"get leases.coordination.k8s.io kube-node-lease $any"}},
		{"PATCH /api/v1/namespaces/a/services/new", apply, []string{"create services $own", "patch services $own $any"}},
		{"PATCH /api/v1/namespaces/a/services/old", apply, []string{"create services $own (likely)", "patch services $own $any"}},
		{"PATCH /api/v1/namespaces/a/services/old/status", apply, []string{"patch services/status $own $any"}},
		{"PUT /api/v1/namespaces/a/endpoints/new", nil, []string{"create endpoints $own", "update endpoints $own $any"}},
		{"GET /api/v1/namespaces/a/pods/p/exec", nil, []string{"create pods/exec $own $any (likely)", "get pods/exec $own $any"}},
		{"GET /api/v1/secrets", []string{"Impersonate-User", "jo"}, []string{"impersonate users $cluster $any"}},
		{"GET /metrics", nil, []string{"get /metrics $cluster"}},
		{"GET /apis/apps/v1", nil, nil},
		{"GET /openapi/v3/api/v1", nil, nil},
		{"GET /version", nil, nil},
		{"GET /api/v1/namespaces/$cluster/*", nil, nil},
	} {
		s.conditions = nil
		s.send(t, c.request, c.headers...)
		if diff := cmp.Diff(c.want, spell(s.needs(isTestNamespace))); diff != "" {
			t.Errorf("%s (-want +got):\n%s", c.request, diff)
		}
	}
	if s.Unwritable() != 1 {
		t.Errorf("%d requests were counted as left out, want 1", s.Unwritable())
	}
}

func TestProxyKeepsCredentialsApart(t *testing.T) {
	var seen []string
	s := newSession(t, func(_ http.ResponseWriter, r *http.Request) {
		seen = append(seen, r.Header.Get("Authorization")+" "+r.URL.Path)
	})
	s.send(t, "GET /api/v1/pods")
	for _, token := range []string{"", "wrong", userToken} {
		stranger := session{s.Proxy, rest.CopyConfig(s.config)}
		stranger.config.BearerToken = token
		if status, _ := stranger.send(t, "GET /api/v1/secrets"); status != http.StatusUnauthorized {
			t.Errorf("the token %q got status %d", token, status)
		}
	}
	if diff := cmp.Diff([]string{"Bearer " + userToken + " /behind/a/prefix/api/v1/pods"}, seen); diff != "" {
		t.Errorf("the cluster saw (-want +got):\n%s", diff)
	}
	if got := spell(s.needs(isTestNamespace)); len(got) != 1 {
		t.Errorf("recorded %v, want only the request with the right token", got)
	}
	if !strings.HasPrefix(s.config.Host, "https://127.0.0.1:") {
		t.Errorf("the proxy is at %s", s.config.Host)
	}
	for _, path := range []string{s.Kubeconfig(), filepath.Dir(s.Kubeconfig())} {
		if info, err := os.Stat(path); err != nil || info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s is not private: %v, %v", path, info, err)
		}
	}
	if text, _ := os.ReadFile(s.Kubeconfig()); strings.Contains(string(text), userToken) {
		t.Error("the child's kubeconfig has the user's token")
	}
	if err := s.Close(); err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(filepath.Dir(s.Kubeconfig())); !os.IsNotExist(err) {
		t.Errorf("the kubeconfig's folder is left: %v", err)
	}
}

func TestProxyStreamsAWatch(t *testing.T) {
	s := newSession(t, func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprintln(w, "first event")
		_ = http.NewResponseController(w).Flush()
		<-r.Context().Done()
	})
	_, body := s.send(t, "GET /api/v1/pods?watch=1")
	if line, err := bufio.NewReader(body).ReadString('\n'); line != "first event\n" {
		t.Errorf("read %q, %v", line, err)
	}
}

func TestProxySwitchesProtocols(t *testing.T) {
	s := newSession(t, func(w http.ResponseWriter, r *http.Request) {
		connection, stream, err := http.NewResponseController(w).Hijack()
		if err != nil {
			t.Error(err)
			return
		}
		defer func() { _ = connection.Close() }()
		fmt.Fprintf(connection, "HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: %s\r\n\r\n", r.Header.Get("Upgrade"))
		line, _ := stream.ReadString('\n')
		fmt.Fprint(connection, "echo ", line)
	})
	for method, protocol := range map[string]string{"POST": "SPDY/3.1", "GET": "websocket"} {
		status, body := s.send(t, method+" /api/v1/namespaces/a/pods/p/exec", "Connection", "Upgrade", "Upgrade", protocol)
		stream, ok := body.(io.ReadWriter)
		if !ok {
			t.Fatalf("%s: status %d", protocol, status)
		}
		fmt.Fprintln(stream, "ls")
		if line, err := bufio.NewReader(stream).ReadString('\n'); line != "echo ls\n" {
			t.Errorf("%s: read %q, %v", protocol, line, err)
		}
	}
}
