package bundle

import (
	"context"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"
)

func start(t *testing.T, s *Server) (address string) {
	ctx, cancel := context.WithCancel(t.Context())
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	must(t, err)
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		if err := s.Serve(ctx, listener); err != nil {
			t.Error(err)
		}
	}()
	t.Cleanup(func() { cancel(); <-ended })
	return "http://" + listener.Addr().String()
}

func TestServerAnswers(t *testing.T) {
	server := &Server{Token: "sesame"}
	server.Publish(Bundle{Archive: []byte("one")})
	address := start(t, server)
	for _, c := range []struct {
		method, path, token, etag string
		want                      int
	}{
		{http.MethodGet, HealthPath, "", "", http.StatusOK},
		{http.MethodGet, BundlePath, "", "", http.StatusUnauthorized},
		{http.MethodGet, BundlePath, "sesam", "", http.StatusUnauthorized},
		{http.MethodGet, BundlePath, "sesame", `"old"`, http.StatusOK},
		{http.MethodGet, BundlePath, "sesame", server.current.Load().etag, http.StatusNotModified},
		{http.MethodPost, BundlePath, "sesame", "", http.StatusMethodNotAllowed},
		{http.MethodGet, "/", "sesame", "", http.StatusNotFound},
	} {
		request, err := http.NewRequestWithContext(t.Context(), c.method, address+c.path, nil)
		must(t, err)
		request.Header = http.Header{"Authorization": {"Bearer " + c.token}, "If-None-Match": {c.etag}}
		response, err := http.DefaultClient.Do(request)
		must(t, err)
		_, _ = io.Copy(io.Discard, response.Body)
		must(t, response.Body.Close())
		if response.StatusCode != c.want {
			t.Errorf("%+v: got %s", c, response.Status)
		}
	}
}

func TestLongPoll(t *testing.T) {
	for name, c := range map[string]struct {
		meanwhile func(s *Server, shutDown func())
		status    int
		held      time.Duration
	}{
		"nothing":  {func(*Server, func()) {}, http.StatusNotModified, 30 * time.Second},
		"update":   {func(s *Server, _ func()) { s.Publish(Bundle{Archive: []byte("two")}) }, http.StatusOK, time.Second},
		"shutdown": {func(_ *Server, shutDown func()) { shutDown() }, http.StatusNotModified, time.Second},
	} {
		synctest.Test(t, func(t *testing.T) {
			server := &Server{}
			server.Publish(Bundle{Archive: []byte("one")})
			ctx, shutDown := context.WithCancel(t.Context())
			defer shutDown()
			time.AfterFunc(time.Second, func() { c.meanwhile(server, shutDown) })
			request, response := httptest.NewRequestWithContext(ctx, http.MethodGet, BundlePath, nil), httptest.NewRecorder()
			request.Header = http.Header{"Prefer": {"modes=snapshot,delta;wait=30"}, "If-None-Match": {server.current.Load().etag}}
			began := time.Now()
			server.serveBundle(response, request)
			if held := time.Since(began); response.Code != c.status || held != c.held {
				t.Errorf("%s: got %d after %v", name, response.Code, held)
			}
		})
	}
}

func FuzzPollTime(f *testing.F) {
	for _, seed := range []string{"wait=-1", "wait=99999999999999999999", "wait=x", "modes=snapshot; wait=3"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, prefer string) {
		if wait := pollTime(prefer); wait < 0 || wait > longestPoll {
			t.Errorf("%q waits %v", prefer, wait)
		}
	})
}

func TestWatchReportsEachChangeOnce(t *testing.T) {
	dir := directory(t, files{"a.rego": profileOf("a")})
	recipe := &Recipe{Sources: &Sources{Names: []string{dir}}, Host: OPA}
	first, err := recipe.Build(t.Context())
	must(t, err)
	ctx, stop := context.WithCancel(t.Context())
	// Each report makes the next edit.
	edits, reports := [][]byte{[]byte("package"), profileOf("b")}, 0
	edit := func() { must(t, os.WriteFile(filepath.Join(dir, "a.rego"), edits[reports], 0o600)) }
	edit()
	recipe.Watch(ctx, time.Millisecond, func(b Bundle, err error) {
		if reports++; reports == 1 {
			wantError(t, err, "a.rego:1")
			edit()
			return
		}
		if stop(); err != nil || b.Revision == first.Revision {
			t.Errorf("the fixed edit gives revision %s, %v", b.Revision, err)
		}
	})
	if reports != 2 {
		t.Errorf("%d reports of 2 edits", reports)
	}
}
