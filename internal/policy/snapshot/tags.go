package snapshot

// maxDepth bounds the nesting of a tree, and with it the decoder's stack.
const maxDepth = 1000

// The kinds of term.
const (
	termAbsent = iota
	termNull
	termFalse
	termTrue
	termNumber
	termString
	termVar
	termRef
	termCall
	termArray
	termSet
	termObject
	termArrayComprehension
	termSetComprehension
	termObjectComprehension
)

// The kinds of expression. The compiler rewrites "some" away.
const (
	exprTerm = iota
	exprCall
	exprEvery
	exprNot
	exprAnd
	exprOr
)

// The ways to give a location.
const (
	locationAbsent   = iota
	locationPrevious // the last one given
	locationInFile   // row and column, in the last one's file
	locationFull     // file, row and column
)
