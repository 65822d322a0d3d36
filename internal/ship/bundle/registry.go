package bundle

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"

	ocispec "github.com/opencontainers/image-spec/specs-go/v1"
	"oras.land/oras-go/v2"
	"oras.land/oras-go/v2/content"
	"oras.land/oras-go/v2/content/memory"
	"oras.land/oras-go/v2/errdef"
	"oras.land/oras-go/v2/registry/remote"
	"oras.land/oras-go/v2/registry/remote/auth"
	"oras.land/oras-go/v2/registry/remote/credentials"
	"oras.land/oras-go/v2/registry/remote/retry"
)

const (
	ociScheme     = "oci://"
	conftestRego  = "application/vnd.cncf.openpolicyagent.policy.layer.v1+rego"
	conftestData  = "application/vnd.cncf.openpolicyagent.data.layer.v1+json"
	maxManifest   = 4 << 20
	neverModified = "1970-01-01T00:00:00Z"
)

// Registry reaches OCI registries with the user's Docker credentials.
type Registry struct {
	// PlainHTTP does without TLS. A registry on loopback needs no such leave.
	PlainHTTP bool
}

func (r Registry) open(ctx context.Context, reference string) (*remote.Repository, error) {
	repository, err := remote.NewRepository(strings.TrimPrefix(reference, ociScheme))
	if err != nil {
		return nil, fmt.Errorf("expected REGISTRY/REPOSITORY[:TAG]: %w", err)
	}
	repository.Reference.Reference = repository.Reference.ReferenceOrDefault()
	store, err := credentials.NewStoreFromDocker(credentials.StoreOptions{})
	if err != nil {
		return nil, fmt.Errorf("reading the Docker credentials: %w", err)
	}
	repository.Client = &auth.Client{
		Client:     &http.Client{Transport: retry.NewTransport(nil), CheckRedirect: checkRedirect},
		Cache:      auth.NewCache(),
		Credential: credentials.Credential(store),
	}
	repository.PlainHTTP = r.PlainHTTP
	if !r.PlainHTTP && IsLoopback(repository.Reference.Registry) {
		_, err := repository.Resolve(ctx, repository.Reference.Reference)
		repository.PlainHTTP = errors.Is(err, http.ErrSchemeMismatch)
	}
	return repository, nil
}

// Push publishes a bundle in the layout that its host reads, and returns a reference to it by digest.
func (r Registry) Push(ctx context.Context, b Bundle, reference string) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, transferTimeout)
	defer cancel()
	repository, err := r.open(ctx, reference)
	if err != nil {
		return "", err
	}
	staged, top, err := stage(ctx, b)
	if err != nil {
		return "", err
	}
	if err := staged.Tag(ctx, top, top.Digest.String()); err != nil {
		return "", err
	}
	pushed := repository.Reference
	if _, err := oras.Copy(ctx, staged, top.Digest.String(), repository, pushed.Reference, oras.DefaultCopyOptions); err != nil {
		return "", withHint(err)
	}
	pushed.Reference = top.Digest.String()
	return ociScheme + pushed.String(), nil
}

// stage lays a bundle out in memory. OPA reads only a tar layer, and conftest only a layer for each file.
func stage(ctx context.Context, b Bundle) (staged *memory.Store, top ocispec.Descriptor, err error) {
	parts, configType := files{"bundle.tar.gz": b.Archive}, ocispec.MediaTypeImageConfig
	if b.Host == Conftest {
		configType = oras.MediaTypeUnknownConfig
		if parts, err = unpack(bytes.NewReader(b.Archive)); err != nil {
			return nil, top, err
		}
	}
	staged = memory.New()
	options := oras.PackManifestOptions{ManifestAnnotations: map[string]string{
		ocispec.AnnotationCreated: neverModified, ocispec.AnnotationRevision: b.Revision,
	}}
	for _, name := range parts.names() {
		layer := content.NewDescriptorFromBytes(layerType(b.Host, name), parts[name])
		layer.Annotations = map[string]string{ocispec.AnnotationTitle: name}
		if err := staged.Push(ctx, layer, bytes.NewReader(parts[name])); err != nil && !errors.Is(err, errdef.ErrAlreadyExists) {
			return nil, top, err
		}
		options.Layers = append(options.Layers, layer)
	}
	top, err = oras.PackManifest(ctx, staged, oras.PackManifestVersion1_0, configType, options)
	return staged, top, err
}

func layerType(host Host, name string) string {
	switch {
	case host != Conftest:
		return ocispec.MediaTypeImageLayerGzip
	case isRego(name):
		return conftestRego
	default:
		return conftestData
	}
}

// pull reads either layout.
func (r Registry) pull(ctx context.Context, reference string) (files, error) {
	ctx, cancel := context.WithTimeout(ctx, transferTimeout)
	defer cancel()
	repository, err := r.open(ctx, reference)
	if err != nil {
		return nil, err
	}
	_, encoded, err := oras.FetchBytes(ctx, repository, repository.Reference.Reference, oras.FetchBytesOptions{MaxBytes: maxManifest})
	if err != nil {
		return nil, withHint(err)
	}
	var artifact ocispec.Manifest
	if err := json.Unmarshal(encoded, &artifact); err != nil {
		return nil, fmt.Errorf("its OCI manifest: %w", err)
	}
	var c collector
	for _, layer := range artifact.Layers {
		isArchive := layer.MediaType == ocispec.MediaTypeImageLayerGzip
		if !isArchive && layer.MediaType != conftestRego && layer.MediaType != conftestData {
			continue
		}
		if layer.Size > maxBytes {
			return nil, errTooLarge
		}
		blob, err := content.FetchAll(ctx, repository, layer)
		if err != nil {
			return nil, err
		}
		if isArchive {
			return unpack(bytes.NewReader(blob))
		}
		if err := c.add(layer.Annotations[ocispec.AnnotationTitle], bytes.NewReader(blob)); err != nil {
			return nil, err
		}
	}
	return c.files, nil
}

func withHint(err error) error {
	switch {
	case errors.Is(err, http.ErrSchemeMismatch):
		return fmt.Errorf("%w; --plain-http allows that", err)
	case errors.Is(err, auth.ErrBasicCredentialNotFound):
		return fmt.Errorf("%w; run docker login", err)
	}
	return err
}
