package traffic

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httputil"
	"os"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/util/cert"

	"github.com/rbaclint/rbaclint/internal/model"
)

const loopback = "127.0.0.1"

// Proxy passes requests on to a cluster with the user's credentials, and tallies them. It reads no body.
// Only the holder of its kubeconfig can use it.
type Proxy struct {
	Tally
	token   string
	forward httputil.ReverseProxy
	server  http.Server
	// dir is private, and holds the kubeconfig.
	dir string
}

// StartProxy listens on loopback. The caller must Close the proxy, which also removes its kubeconfig.
func StartProxy(ctx context.Context, cluster Cluster) (*Proxy, error) {
	p := &Proxy{token: rand.Text()}
	if err := p.forwardTo(cluster.Config); err != nil {
		return nil, fmt.Errorf("kubeconfig: %w", err)
	}
	// Clients send a token only over TLS.
	chain, key, err := cert.GenerateSelfSignedCertKey(loopback, nil, nil)
	if err != nil {
		return nil, err
	}
	certificate, err := tls.X509KeyPair(chain, key)
	if err != nil {
		return nil, err
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", net.JoinHostPort(loopback, "0"))
	if err != nil {
		return nil, err
	}
	if err := p.writeKubeconfig(cluster, "https://"+listener.Addr().String(), chain); err != nil {
		return nil, errors.Join(err, listener.Close(), p.Close())
	}
	p.server.Handler, p.server.ErrorLog = http.HandlerFunc(p.serve), p.forward.ErrorLog
	p.server.ReadHeaderTimeout = time.Minute
	p.server.TLSConfig = &tls.Config{Certificates: []tls.Certificate{certificate}, MinVersion: tls.VersionTLS12}
	go func() { _ = p.server.ServeTLS(listener, "", "") }()
	return p, nil
}

// Close stops the proxy and removes its kubeconfig.
func (p *Proxy) Close() error {
	return errors.Join(p.server.Close(), os.RemoveAll(p.dir))
}

func (p *Proxy) forwardTo(config *rest.Config) error {
	config = rest.CopyConfig(config)
	// HTTP/2 cannot switch protocols, as exec and port-forward do.
	config.NextProtos = []string{"http/1.1"}
	transport, err := rest.TransportFor(config)
	if err != nil {
		return err
	}
	server, _, err := rest.DefaultServerUrlFor(config)
	if err != nil {
		return err
	}
	p.forward = httputil.ReverseProxy{
		Transport: transport,
		Rewrite: func(r *httputil.ProxyRequest) {
			r.SetURL(server)
			// The transport adds the user's credentials only to a request that has none.
			r.Out.Header.Del("Authorization")
		},
		FlushInterval: -1,
		ErrorLog:      log.New(io.Discard, "", 0),
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, err error) {
			refuse(w, http.StatusBadGateway, metav1.StatusReasonUnknown, "rbaclint record cannot reach the cluster: "+err.Error())
		},
	}
	return nil
}

func (p *Proxy) serve(w http.ResponseWriter, r *http.Request) {
	if subtle.ConstantTimeCompare([]byte(r.Header.Get("Authorization")), []byte("Bearer "+p.token)) != 1 {
		refuse(w, http.StatusUnauthorized, metav1.StatusReasonUnauthorized, "rbaclint record takes only the token of the kubeconfig that it wrote")
		return
	}
	forward := p.forward
	if user := r.Header.Get("Impersonate-User"); user != "" {
		// The request itself is then the other user's.
		for _, asked := range impersonations(user, r.Header.Values("Impersonate-Group")) {
			p.add(asked)
		}
	} else if asked, err := readRequest(r); err == nil {
		p.add(asked)
		forward.ModifyResponse = func(response *http.Response) error {
			p.addCreation(asked, r.Header.Get("Content-Type"), response.StatusCode)
			return nil
		}
	}
	forward.ServeHTTP(w, r)
}

func (p *Proxy) addCreation(asked model.Request, contentType string, status int) {
	switch {
	case madeObject(asked, status):
		p.add(asCreate(asked))
	case isApply(asked, contentType):
		p.addIf(asCreate(asked), whenAbsent)
	}
}

// refuse answers as the API server would, so that a client prints the message.
func refuse(w http.ResponseWriter, code int32, reason metav1.StatusReason, message string) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(int(code))
	_ = json.NewEncoder(w).Encode(metav1.Status{
		TypeMeta: metav1.TypeMeta{Kind: "Status", APIVersion: "v1"},
		Status:   metav1.StatusFailure, Code: code, Reason: reason, Message: message,
	})
}
