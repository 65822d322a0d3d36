// Package difflib is imported by a part of client-go that this project does not use.
package difflib
