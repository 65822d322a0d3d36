// Package snapshot stores a compiled Rego policy, so that a program can evaluate it without parsing or compiling it.
//
// A snapshot is a header (format, OPA version, CRC-32), a table of strings, and the modules' syntax trees in
// pre-order, with every number a varint. It holds no comments, annotations or source text. A run uses few of the rules,
// so each is decoded when it is first looked up.
package snapshot

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/version"
)

// What a compiler's output means is private to one version of OPA, so a snapshot is tied to it.
func header() []byte { return []byte("rego-snapshot 3 opa " + version.Version + "\n") }

// Encode serialises the modules of a compiler that has compiled them without error, using stock built-ins only.
// The same modules always give the same bytes.
func Encode(c *ast.Compiler) ([]byte, error) {
	if c.Failed() {
		return nil, fmt.Errorf("snapshot: the policy did not compile: %w", c.Errors)
	}
	payload, err := encode(c)
	if err != nil {
		return nil, fmt.Errorf("snapshot: %w", err)
	}
	return seal(payload), nil
}

func seal(payload []byte) []byte {
	return append(binary.BigEndian.AppendUint32(header(), crc32.ChecksumIEEE(payload)), payload...)
}

// Decode returns a compiler that is ready for topdown queries, from any number of goroutines.
// It has no dependency graph and, as a rule, no types for the policy's rules: use it to evaluate, not to compile more.
// Call Complete before reading its rules in any other way.
func Decode(data []byte) (c *ast.Compiler, err error) {
	sealed, ok := bytes.CutPrefix(data, header())
	if !ok {
		return nil, fmt.Errorf("snapshot: not a policy snapshot for OPA %s; generate it again", version.Version)
	}
	if len(sealed) < crc32.Size || binary.BigEndian.Uint32(sealed) != crc32.ChecksumIEEE(sealed[crc32.Size:]) {
		return nil, errors.New("snapshot: corrupt data: wrong checksum")
	}
	defer recoverAs(&err)
	return link(readPolicy(sealed[crc32.Size:]))
}

// The decoder unwinds by panicking, and so does OPA on a tree that its parser could not have made.
func recoverAs(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("snapshot: corrupt data: %v", cause)
	}
}

// link builds the trees and indices that evaluation looks rules up in.
func link(p *policy) (*ast.Compiler, error) {
	stages := []ast.StageID{
		ast.StageRemoveImports, ast.StageSetModuleTree, ast.StageSetRuleTree, ast.StageBuildComprehensionIndices,
	}
	beforeComprehensions := ast.StageSetRuleTree
	if p.needsTypes {
		stages = append(stages, ast.StageInitLocalVarGen, ast.StageSetGraph, ast.StageCheckRecursion, ast.StageCheckTypes)
		beforeComprehensions = ast.StageCheckTypes
	}
	skipped := slices.DeleteFunc(ast.AllStages(), func(s ast.StageID) bool { return slices.Contains(stages, s) })

	c := ast.NewCompiler().WithSkipStages(skipped...)
	swapAfter := func(stage ast.StageID, modules map[string]*ast.Module) {
		c.WithStageAfterID(stage, ast.CompilerStageDefinition{Name: "SwapModules", Stage: func(c *ast.Compiler) *ast.Error {
			c.Modules = modules
			return nil
		}})
	}
	// Compile deep-copies its argument, so it gets empty modules, and the real ones after its first stage.
	empty := make(map[string]*ast.Module, len(p.modules))
	for name, module := range p.modules {
		empty[name] = &ast.Module{Package: module.Package}
	}
	swapAfter(ast.StageRemoveImports, p.modules)
	// Looking for comprehensions to index is slow, so that stage sees only the rules where it will find one.
	swapAfter(beforeComprehensions, p.indexed)
	swapAfter(ast.StageBuildComprehensionIndices, p.modules)
	if c.Compile(empty); c.Failed() {
		return nil, fmt.Errorf("snapshot: %w", c.Errors)
	}
	p.addIndices(c.RuleTree)
	return c, nil
}
