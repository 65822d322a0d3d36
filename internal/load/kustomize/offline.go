package kustomize

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"

	"sigs.k8s.io/kustomize/api/provider"
	"sigs.k8s.io/kustomize/api/resmap"
	"sigs.k8s.io/kustomize/api/types"
)

// Kustomize has two ways to the network, and no option against either. Both are closed here, whatever the input says:
//
//   - It downloads a file through Go's default HTTP transport. That transport refuses every request from Kustomize.
//   - It runs git for an entry of a kustomization that reads as a repository. It sees no kustomization as written,
//     only a copy in which each such entry is an absolute path or starts with "./".
//
// Plugins, functions and the helm program are off in its default options.

// refusedURL is the last download that was refused. Kustomize buries the error, or drops it.
var refusedURL atomic.Pointer[url.URL]

// The transport asks for the proxy of each request before it connects. It is changed here, where nothing uses it yet.
func init() {
	transport := http.DefaultTransport.(*http.Transport)
	proxy := transport.Proxy
	transport.Proxy = func(request *http.Request) (*url.URL, error) {
		if calledByKustomize() {
			refusedURL.Store(request.URL)
			return nil, errors.New(remoteCause(request.URL.String()))
		}
		return proxy(request)
	}
}

func calledByKustomize() bool {
	callers := make([]uintptr, 64)
	frames := runtime.CallersFrames(callers[:runtime.Callers(0, callers)])
	for {
		frame, more := frames.Next()
		if strings.HasPrefix(frame.Function, "sigs.k8s.io/kustomize/") {
			return true
		}
		if !more {
			return false
		}
	}
}

// goOffline prepares a build. An idle HTTP/2 connection would be used without a question for the proxy.
func goOffline() {
	http.DefaultClient.CloseIdleConnections()
	refusedURL.Store(nil)
}

func remoteCause(entry string) string {
	return fmt.Sprintf("%q is remote, and rbaclint fetches nothing", entry)
}

// offlineCopy returns the text that Kustomize gets for k. It also asks for the origin of each object.
func offlineCopy(k types.Kustomization) ([]byte, error) {
	k.FixKustomization()
	k.Resources, k.Components = asPaths(k.Resources), asPaths(k.Components)
	k.Generators, k.Transformers, k.Validators = asPlugins(k.Generators), asPlugins(k.Transformers), asPlugins(k.Validators)
	if !slices.Contains(k.BuildMetadata, types.OriginAnnotations) {
		k.BuildMetadata = append([]string{types.OriginAnnotations}, k.BuildMetadata...)
	}
	text, err := json.Marshal(k)
	if err != nil {
		return nil, err
	}
	// Kustomize reads this JSON as YAML, which takes a few rare characters for line breaks.
	var read types.Kustomization
	if err := read.Unmarshal(text); err != nil {
		return nil, err
	}
	if !slices.Equal(loadedEntries(&read), loadedEntries(&k)) {
		return nil, errors.New("an entry holds a control character")
	}
	return text, nil
}

// loadedEntries returns the entries that Kustomize may take for a directory, and so for a repository.
func loadedEntries(k *types.Kustomization) []string {
	return slices.Concat(k.Resources, k.Components, k.Generators, k.Transformers, k.Validators)
}

func asPaths(entries []string) []string {
	paths := slices.Clone(entries)
	for i, entry := range paths {
		if !filepath.IsAbs(entry) {
			paths[i] = "./" + entry
		}
	}
	return paths
}

// asPlugins is asPaths for entries that may be inline YAML. It tells the two apart by the call that Kustomize makes.
func asPlugins(entries []string) []string {
	paths := asPaths(entries)
	for i, entry := range entries {
		factory := resmap.NewFactory(provider.NewDepProvider().GetResourceFactory())
		if _, err := factory.NewResMapFromBytes([]byte(entry)); err == nil {
			paths[i] = entry
		}
	}
	return paths
}
