// Package compat holds the product to what earlier releases promised. Each folder of testdata/released has files that
// one release wrote, and what it answered. They are never edited, except to correct a wrong result.
package compat
