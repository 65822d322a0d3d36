// Package program finds, parses and type-checks a Go program without compiling any of it.
//
// Only the packages that the caller follows keep their functions' bodies. Of the others it keeps the declarations, which
// is what makes a program of a thousand packages load in seconds.
package program

import (
	"context"
	"errors"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
)

// Program is some main packages and all that they import.
type Program struct {
	Files *token.FileSet
	Mains []*Package
	// Packages are in order: each comes after those that it imports.
	Packages []*Package
	byTypes  map[*types.Package]*Package
}

// Package is one package of a program.
type Package struct {
	Path, Dir string
	Module    *Module
	GoFiles   []string
	Imports   []*Package
	Types     *types.Package
	// Own is true for the packages of the main module, and of the modules beside it that it replaces with a folder.
	Own bool
	// Followed packages have their Syntax and Info.
	Followed bool
	// Generated is true for the clients, informers and listers that Kubernetes' generators write.
	Generated bool
	Syntax    []*ast.File
	Info      *types.Info
	// Problem is the first error in one of the program's own packages.
	Problem *Problem

	listed       *listed
	initializers map[types.Object]ast.Expr
	checked      chan struct{}
}

// Problem is a syntax error or a type error.
type Problem struct {
	At  token.Position
	Why string
}

// Config says what to load.
type Config struct {
	Dir string
	// Patterns name the main packages. By default it is the one in Dir, or the only one below it.
	Patterns []string
	// Follow tells whether the bodies of a dependency are needed. It is asked about a package's imports first.
	Follow   func(*Package) bool
	Progress func(done, total int)
}

// Load reads a program.
func Load(ctx context.Context, config Config) (*Program, error) {
	packages, err := listPackages(ctx, config)
	if err != nil {
		return nil, err
	}
	program := &Program{Files: token.NewFileSet(), byTypes: map[*types.Package]*Package{}}
	byPath := map[string]*Package{}
	for _, found := range packages {
		pkg := newPackage(found, packages[len(packages)-1].Module, byPath)
		pkg.Followed = config.Follow(pkg) || pkg.Own
		byPath[pkg.Path] = pkg
		program.Packages = append(program.Packages, pkg)
		if !found.DepOnly && found.Name == "main" {
			program.Mains = append(program.Mains, pkg)
		}
	}
	program.checkAll(ctx, config.Progress)
	for _, pkg := range program.Packages {
		program.byTypes[pkg.Types] = pkg
	}
	return program, ctx.Err()
}

func listPackages(ctx context.Context, config Config) ([]*listed, error) {
	dir, err := filepath.Abs(config.Dir)
	if err != nil {
		return nil, err
	}
	if info, err := os.Stat(dir); err != nil {
		return nil, fmt.Errorf("cannot open it: %w", errors.Unwrap(err))
	} else if !info.IsDir() {
		return nil, errors.New("it is a file; name the folder of the main package")
	}
	tool, err := findToolchain(ctx, dir)
	if err != nil {
		return nil, err
	}
	patterns := config.Patterns
	if len(patterns) == 0 {
		pattern, err := tool.mainPackage(ctx)
		if err != nil {
			return nil, err
		}
		patterns = []string{pattern}
	}
	packages, err := tool.list(ctx, append([]string{"-deps"}, patterns...)...)
	if err != nil {
		return nil, err
	}
	if len(packages) == 0 {
		return nil, errors.New("it has no Go main package")
	}
	return packages, tool.missingModule(packages)
}

func newPackage(found *listed, main *Module, earlier map[string]*Package) *Package {
	pkg := &Package{Path: found.ImportPath, Dir: found.Dir, Module: found.Module, listed: found, checked: make(chan struct{})}
	if module := found.Module; module != nil && main != nil {
		pkg.Own = module.Main || module.Replace != nil && module.Replace.Version == "" && repository(module.Path) == repository(main.Path)
	}
	for _, name := range found.GoFiles {
		pkg.GoFiles = append(pkg.GoFiles, filepath.Join(found.Dir, name))
	}
	// An import that closes a cycle is not among the earlier packages, so nothing waits for it.
	for _, path := range found.Imports {
		if imported := earlier[path]; imported != nil {
			pkg.Imports = append(pkg.Imports, imported)
		}
	}
	return pkg
}

// repository is the start of a module's path, such as github.com/acme/kiln.
func repository(module string) string {
	parts := strings.Split(module, "/")
	return strings.Join(parts[:min(len(parts), 3)], "/")
}

func (p *Program) checkAll(ctx context.Context, progress func(done, total int)) {
	workers := make(chan struct{}, runtime.GOMAXPROCS(0))
	var group sync.WaitGroup
	for _, pkg := range p.Packages {
		group.Go(func() {
			defer close(pkg.checked)
			for _, imported := range pkg.Imports {
				<-imported.checked
			}
			workers <- struct{}{}
			defer func() { <-workers }()
			if ctx.Err() == nil {
				pkg.check(p.Files)
			}
		})
	}
	for done, pkg := range p.Packages {
		<-pkg.checked
		if progress != nil {
			progress(done+1, len(p.Packages))
		}
	}
	group.Wait()
}

// PackageOf gives the package that declares an object, or nil for a built-in one.
func (p *Program) PackageOf(object types.Object) *Package { return p.byTypes[object.Pkg()] }

// Position is the place in the file that was read, whatever //line comments say.
func (p *Program) Position(pos token.Pos) token.Position { return p.Files.PositionFor(pos, false) }

// Closure is the package and all that it imports, in the order in which they are initialised.
func (p *Package) Closure() []*Package {
	var order []*Package
	seen := map[*Package]bool{}
	var visit func(*Package)
	visit = func(pkg *Package) {
		if !seen[pkg] {
			seen[pkg] = true
			for _, imported := range pkg.Imports {
				visit(imported)
			}
			order = append(order, pkg)
		}
	}
	visit(p)
	return order
}

// Within tells whether the package is at or below one of some import paths.
func (p *Package) Within(prefixes ...string) bool {
	for _, prefix := range prefixes {
		if within(p.Path, prefix) {
			return true
		}
	}
	return false
}
