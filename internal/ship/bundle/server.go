package bundle

import (
	"bytes"
	"context"
	"crypto/sha256"
	"crypto/subtle"
	"crypto/tls"
	"fmt"
	"net"
	"net/http"
	"strconv"
	"strings"
	"sync/atomic"
	"time"
)

// The paths that a Server answers.
const (
	BundlePath = "/bundles/rbaclint.tar.gz"
	HealthPath = "/health"
)

const (
	// OPA keeps long polling only while answers have this type.
	bundleType      = "application/vnd.openpolicyagent.bundles"
	longestPoll     = 5 * time.Minute
	readTimeout     = 10 * time.Second
	writeTimeout    = time.Minute
	idleTimeout     = 2 * time.Minute
	shutdownTimeout = 5 * time.Second
)

// Server serves one bundle at a time. Call Publish before Serve.
type Server struct {
	// Token, if set, is the bearer token that a download needs.
	Token string
	// TLS, if set, makes it HTTPS.
	TLS     *tls.Config
	current atomic.Pointer[edition]
}

type edition struct {
	Bundle
	etag string
	// replaced is closed once there is a newer edition.
	replaced chan struct{}
}

// Publish serves b from now on, and wakes the long polls.
func (s *Server) Publish(b Bundle) {
	next := &edition{Bundle: b, etag: fmt.Sprintf(`"%x"`, sha256.Sum256(b.Archive)), replaced: make(chan struct{})}
	if previous := s.current.Swap(next); previous != nil {
		close(previous.replaced)
	}
}

// Serve answers until ctx ends. Then it releases the long polls and lets downloads finish.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	routes := http.NewServeMux()
	routes.HandleFunc("GET "+BundlePath, s.serveBundle)
	routes.HandleFunc("GET "+HealthPath, func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") })
	server := &http.Server{
		Handler: routes, BaseContext: func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: readTimeout, ReadTimeout: readTimeout, WriteTimeout: writeTimeout, IdleTimeout: idleTimeout,
	}
	if s.TLS != nil {
		listener = tls.NewListener(listener, s.TLS)
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownTimeout)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return server.Close()
	}
	return nil
}

func (s *Server) serveBundle(w http.ResponseWriter, r *http.Request) {
	if !s.admits(r) {
		w.Header().Set("WWW-Authenticate", "Bearer")
		http.Error(w, "the bearer token is missing or wrong", http.StatusUnauthorized)
		return
	}
	served := s.current.Load()
	if wait := pollTime(r.Header.Get("Prefer")); wait > 0 && strings.Contains(r.Header.Get("If-None-Match"), served.etag) {
		// It fails only on a closed connection, which ends the request's context.
		_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(wait + writeTimeout))
		select {
		case <-served.replaced:
		case <-time.After(wait):
		case <-r.Context().Done():
		}
		served = s.current.Load()
	}
	w.Header().Set("ETag", served.etag)
	w.Header().Set("Content-Type", bundleType)
	w.Header().Set("Cache-Control", "no-cache")
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(served.Archive))
}

func (s *Server) admits(r *http.Request) bool {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	given, wanted := sha256.Sum256([]byte(token)), sha256.Sum256([]byte(s.Token))
	return s.Token == "" || strings.EqualFold(scheme, "Bearer") && subtle.ConstantTimeCompare(given[:], wanted[:]) == 1
}

// pollTime reads a header such as "modes=snapshot,delta;wait=30".
func pollTime(prefer string) time.Duration {
	for preference := range strings.FieldsFuncSeq(prefer, func(r rune) bool { return r == ';' || r == ',' }) {
		if value, ok := strings.CutPrefix(strings.TrimSpace(preference), "wait="); ok {
			// It gives zero for what is no number, and the largest value for one that is too large.
			seconds, _ := strconv.ParseUint(value, 10, 16)
			return min(time.Duration(seconds)*time.Second, longestPoll)
		}
	}
	return 0
}
