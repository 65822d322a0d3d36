package engine

import (
	"bytes"
	"context"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/storage"
	"github.com/open-policy-agent/opa/v1/storage/inmem"

	"github.com/rbaclint/rbaclint/internal/policy"
	"github.com/rbaclint/rbaclint/internal/profile"
)

// libraryStore serves data.rbaclint.library. It converts a profile when the policy first reads it, so that a run pays
// only for the profiles that it uses.
type libraryStore struct {
	storage.Store
	library   profile.Library
	converted sync.Map
}

func newStore(own policy.Overlay) (storage.Store, error) {
	library, err := own.Library()
	return &libraryStore{Store: inmem.New(), library: library}, err
}

var errAbsent = &storage.Error{Code: storage.NotFoundErr}

func (s *libraryStore) Read(_ context.Context, _ storage.Transaction, path storage.Path) (any, error) {
	if !path.HasPrefix(storage.Path{"rbaclint", "library"}) || len(path) < 3 {
		return nil, errAbsent
	}
	switch table, below := path[2], path[3:]; {
	case table == "index" && len(below) == 1:
		return s.names(below[0])
	case table == "profiles" && len(below) == 1:
		return s.profile(below[0])
	case table == "profiles" && len(below) == 0:
		return s.allProfiles()
	}
	return nil, errAbsent
}

func (s *libraryStore) names(key string) (ast.Value, error) {
	names := s.library.Index[key]
	if names == nil {
		return nil, errAbsent
	}
	return ast.InterfaceToValue(names)
}

func (s *libraryStore) profile(name string) (ast.Value, error) {
	if value, ok := s.converted.Load(name); ok {
		return value.(ast.Value), nil
	}
	encoded, ok := s.library.Profiles[name]
	if !ok {
		return nil, errAbsent
	}
	value, err := ast.ValueFromReader(bytes.NewReader(encoded))
	if err != nil {
		return nil, err
	}
	s.converted.Store(name, value)
	return value, nil
}

func (s *libraryStore) allProfiles() (ast.Value, error) {
	all := ast.NewObject()
	for name := range s.library.Profiles {
		value, err := s.profile(name)
		if err != nil {
			return nil, err
		}
		all.Insert(ast.StringTerm(name), ast.NewTerm(value))
	}
	return all, nil
}
