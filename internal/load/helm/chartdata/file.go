package chartdata

import (
	"path"
	"slices"
	"strings"
	"sync"
	"text/template/parse"
)

// MainTemplate is the name, among a file's Trees, of the file's own template.
const MainTemplate = "\x00main"

// File is a file of a chart.
type File struct {
	// Name is the path that the user knows it by.
	Name string
	Data []byte
	// Trees has the file's own template, and those that it defines. It is nil if the file does not parse.
	Trees func() map[string]*parse.Tree
}

// NewFile parses nothing yet.
func NewFile(name string, data []byte) *File {
	return &File{Name: name, Data: data, Trees: sync.OnceValue(func() map[string]*parse.Tree { return ParseTemplate(string(data)) })}
}

// ParseTemplate returns the Trees of a text.
func ParseTemplate(text string) map[string]*parse.Tree {
	trees, main := map[string]*parse.Tree{}, parse.New(MainTemplate)
	main.Mode = parse.SkipFuncCheck
	if _, err := main.Parse(text, "", "", trees); err != nil {
		return nil
	}
	return trees
}

// IsPartial reports whether a template's file only defines templates, and prints nothing.
func IsPartial(name string) bool {
	return strings.HasPrefix(path.Base(name), "_")
}

// WritesRBAC reports whether a piece of a template has text of a role, a binding or a ServiceAccount.
func WritesRBAC(text string) bool {
	return ContainsAny(text, "rbac.authorization.k8s.io", "roleRef", "apiGroups", "ClusterRole", "RoleBinding", "kind: Role", "kind: ServiceAccount")
}

// ContainsAny reports whether one of words is in text.
func ContainsAny(text string, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(text, word) })
}

// BranchOf returns nil for a node that is no if, with or range.
func BranchOf(node parse.Node) *parse.BranchNode {
	switch node := node.(type) {
	case *parse.IfNode:
		return &node.BranchNode
	case *parse.WithNode:
		return &node.BranchNode
	case *parse.RangeNode:
		return &node.BranchNode
	}
	return nil
}
