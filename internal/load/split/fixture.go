package split

import (
	"slices"
	"strings"
)

// IsFixture reports whether a folder on the path, which has slashes, is named for tests, examples or documentation.
// The last element is taken for a file.
func IsFixture(path string) bool {
	return TestFolder(path) != "" || firstFolder(path, isExampleName) != ""
}

// TestFolder returns the path up to the first folder that is named for tests, or "".
func TestFolder(path string) string { return firstFolder(path, isTestName) }

func firstFolder(path string, matches func(name string) bool) string {
	names := strings.Split(path, "/")
	for i, name := range names[:len(names)-1] {
		// overlays/test is a place that is deployed to.
		isEnvironment := i > 0 && slices.Contains([]string{"overlays", "clusters", "cluster", "envs", "env", "environments", "stages"}, names[i-1])
		if matches(strings.Trim(strings.ToLower(name), "._0123456789")) && !isEnvironment {
			return strings.Join(names[:i+1], "/")
		}
	}
	return ""
}

func isTestName(name string) bool {
	return slices.Contains([]string{"test", "testing", "fixture", "test-data", "test_data"}, name) ||
		hasWord(name, "tests", "testdata", "e2e", "fixtures", "systemtest", "kuttl")
}

func isExampleName(name string) bool {
	return slices.Contains([]string{"example", "sample", "demo", "hack", "doc", "docs", "documentation", "tutorial", "github", "archive"}, name) ||
		hasWord(name, "examples", "samples", "demos", "tutorials")
}

func hasWord(name string, wanted ...string) bool {
	words := strings.FieldsFunc(name, func(r rune) bool { return r == '-' || r == '_' || r == '.' })
	return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(wanted, word) })
}
