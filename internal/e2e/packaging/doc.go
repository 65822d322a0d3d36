// Package packaging holds the scripts of the Helm plugin and the GitHub Action, and the tests of every way to install.
package packaging
