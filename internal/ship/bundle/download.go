package bundle

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"time"
)

const (
	transferTimeout = 2 * time.Minute
	maxRedirects    = 10
)

func isURL(name string) bool {
	return strings.HasPrefix(name, "http://") || strings.HasPrefix(name, "https://")
}

// shown is a source's name without a URL's password and query, which may be a secret.
func shown(name string) string {
	u, err := url.Parse(name)
	if err != nil || !isURL(name) {
		return name
	}
	u.User, u.RawQuery = nil, ""
	return u.String()
}

// IsLoopback reports whether a host, with or without a port, is this machine.
func IsLoopback(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	address, err := netip.ParseAddr(name)
	return name == "localhost" || err == nil && address.IsLoopback()
}

func download(ctx context.Context, address, token string) (files, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, withoutURL(err)
	}
	if token != "" {
		if request.URL.Scheme != "https" && !IsLoopback(request.URL.Host) {
			return nil, errors.New("a token is sent only over HTTPS, or to loopback")
		}
		request.Header.Set("Authorization", "Bearer "+token)
	}
	// Left to itself, the client would inflate an archive that a bucket labels as gzip-encoded.
	request.Header.Set("Accept-Encoding", "identity")
	response, err := (&http.Client{Timeout: transferTimeout, CheckRedirect: checkRedirect}).Do(request)
	if err != nil {
		return nil, withoutURL(err)
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("the server answered %s", response.Status)
	}
	return unpack(response.Body)
}

func checkRedirect(next *http.Request, earlier []*http.Request) error {
	if len(earlier) >= maxRedirects {
		return errors.New("too many redirects")
	}
	if earlier[0].URL.Scheme == "https" && next.URL.Scheme != "https" {
		return errors.New("refused a redirect from HTTPS to HTTP")
	}
	return nil
}

func withoutURL(err error) error {
	if wrapped, ok := errors.AsType[*url.Error](err); ok {
		return wrapped.Err
	}
	return err
}
