// Package profiletest holds the tests that every component profile must pass.
//
// Each profile has a folder in testdata/profiles with broken.yaml, fixed.yaml and denied.txt. A line of denied.txt is
// one request that broken.yaml is denied: SEVERITY VERB RESOURCE [named NAME] [in NAMESPACE].
package profiletest
