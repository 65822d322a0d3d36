package gosource

import (
	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/profile"
)

// Options say which program to read.
type Options struct {
	// Dir is the folder of a main package, or of a module that has only one.
	Dir string
	// Resources are the kinds whose plural and scope are known, from the catalog or from CRDs. They may be left out.
	Resources []model.Resource
	// Progress, if set, is told what the analysis is doing. It is never called concurrently.
	Progress func(stage string)
}

// Result is what a program asks of the API. Each place in it is FILE:LINE, with an absolute FILE in the program's own
// source: a request that a library makes is placed at the program's call into that library.
type Result struct {
	// Profile has the title, method, settings and entries. It has nothing to recognise the program by.
	Profile profile.Profile
	// Program is the name that go build gives the binary, Package its import path, and ModuleDir the folder of go.mod.
	Program, Package, ModuleDir string
	// Files are the program's own source files, sorted.
	Files []string
	// Calls counts the API calls that main reaches, and Understood those whose resource was worked out.
	Calls, Understood int
	// Unresolved are the other calls.
	Unresolved []Call
	// Elsewhere are the calls that are made with other credentials than the pod's.
	Elsewhere []Call
	// Broken are the packages that do not type-check. What could be read of them is in the profile.
	Broken []BrokenPackage
}

// Call is an API call that is not in the profile.
type Call struct {
	From string
	// What is the request as far as it is known, such as "create" or "get on secrets".
	What string
	Why  string
}

// BrokenPackage is a package with the first of its errors.
type BrokenPackage struct {
	Package, From, Why string
}
