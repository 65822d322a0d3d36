package split

import (
	"slices"
	"strings"
)

// IsFixture reports whether a folder on the path, which has slashes, is named for tests, examples or documentation.
// The last element is taken for a file.
func IsFixture(path string) bool { return FixtureFolder(path) != "" }

// FixtureFolder returns the path up to the first folder for which IsFixture holds, or "".
func FixtureFolder(path string) string {
	names := strings.Split(path, "/")
	for i, name := range names[:len(names)-1] {
		// overlays/test is a place that is deployed to.
		isEnvironment := i > 0 && slices.Contains([]string{"overlays", "clusters", "envs", "environments", "stages"}, names[i-1])
		if isFixtureName(strings.ToLower(name)) && !isEnvironment {
			return strings.Join(names[:i+1], "/")
		}
	}
	return ""
}

func isFixtureName(name string) bool {
	switch strings.Trim(name, "._") {
	case "test", "testing", "example", "sample", "demo", "demos", "fixture", "hack", "doc", "docs", "documentation",
		"tutorial", "tutorials", "integration", "test-data", "test_data", "github":
		return true
	}
	words := strings.FieldsFunc(name, func(r rune) bool { return r == '-' || r == '_' || r == '.' })
	return slices.ContainsFunc(words, func(word string) bool {
		return slices.Contains([]string{"tests", "testdata", "e2e", "examples", "samples", "fixtures", "systemtest", "kuttl"}, word)
	})
}
