// Package acceptance holds the tests of the whole product: fixtures, the reference corpus, and a real API server.
package acceptance
