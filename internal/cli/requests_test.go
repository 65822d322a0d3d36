package cli

import (
	"strings"
	"testing"
)

func FuzzReadRequests(f *testing.F) {
	f.Add(`{"subject": "jo", "verb": "get", "resource": "pods", "subresource": "log"}` + "\r\n\n[1]")
	f.Add(`{"subject": "jo", "verb": "get", "path": "/metrics"}`)
	f.Fuzz(func(t *testing.T, text string) {
		requests, err := readRequests("requests", strings.NewReader(text))
		if err != nil && !strings.HasPrefix(err.Error(), "requests") {
			t.Errorf("the error names no file: %v", err)
		}
		for _, request := range requests {
			if request.Subject == "" || request.Verb == "" || request.Target() == "" {
				t.Errorf("accepted %+v", request)
			}
		}
	})
}
