package engine

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/policy"
	"github.com/rbaclint/rbaclint/internal/profile"
)

// Profile says how a component is recognised, and where its facts come from.
type Profile struct {
	Name          string   `json:"name"`
	Title         string   `json:"title"`
	Source        string   `json:"source"`
	Method        string   `json:"method,omitempty"`
	Releases      []string `json:"releases,omitempty"`
	Images        []string `json:"images"`
	GenericImages []string `json:"generic_images,omitempty"`
	Programs      []string `json:"programs"`
	// Recognised tells of any other way to recognise it.
	Recognised string `json:"recognised"`
}

// Profiles lists the profiles by name.
func (e *Engine) Profiles(ctx context.Context) ([]Profile, error) {
	return ask[[]Profile](ctx, e, "profiles", Input{})
}

// AddProfiles takes in a profile file. Call it before the first question.
func (e *Engine) AddProfiles(ctx context.Context, file string, parsed profile.Parsed) error {
	if err := e.Require("host.profile", "profile files"); err != nil {
		return err
	}
	if err := CheckSpelling(ctx, parsed); err != nil {
		return err
	}
	// The overlay's maps are the caller's.
	e.own.Profiles, e.own.Resources = maps.Clone(e.own.Profiles), maps.Clone(e.own.Resources)
	return e.own.Add(file, parsed)
}

// CheckSpelling fails where profiles name a resource that is nearly one of Kubernetes' own.
func CheckSpelling(ctx context.Context, parsed profile.Parsed) error {
	var input Input
	for resource := range parsed.Resources {
		if mayBeBuiltin(resource) {
			input.Requests = append(input.Requests, Request{Request: model.Request{Resource: resource}})
		}
	}
	if len(input.Requests) == 0 {
		return nil
	}
	// Foreign, with no modules, is the built-in policy without the cost of its library.
	meant, err := ask[map[string]string](ctx, New(policy.Overlay{Foreign: true}), "misspelt", input)
	failures := []error{err}
	for _, resource := range slices.Sorted(maps.Keys(meant)) {
		at := parsed.Resources[resource]
		cause := "unknown resource " + strconv.Quote(resource) + "; did you mean " + strconv.Quote(meant[resource]) + "?"
		failures = append(failures, &manifest.Error{File: at.File, Line: at.Line, Cause: cause})
	}
	return errors.Join(failures...)
}

func mayBeBuiltin(resource string) bool {
	kind, _, _ := strings.Cut(resource, "/")
	_, group, _ := strings.Cut(kind, ".")
	return kind != "" && (!strings.Contains(group, ".") || strings.Contains(group, "k8s"))
}
