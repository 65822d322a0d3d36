// Package eval runs a Go program on abstract values, to learn which library functions it calls, with what, and when.
//
// It walks the syntax from main, in the order in which the program would run, and steps into every function whose
// body is loaded. Calls to other functions go to a Library, which knows what they do. A value is a list of
// alternatives, each with the condition on the program's settings (flags, variables, subcommands) under which it may
// hold. Both arms of a branch are taken, each under its condition, so one run stands for every command line.
//
// Where the settings do not decide a branch, the two conditions overlap, and the path carries a Doubt. A store on such
// a path adds to the old value and does not replace it. A call on a path with no doubt is certain to be made, provided
// that the program gets past its own checks: a branch that ends the program with an error is assumed not to be taken.
//
// Functions that are handed to a library run after main, twice, so that each sees what the others store.
//
// It over-approximates where it lacks facts: an unknown index stands for every element, and a call on an unknown
// interface value for every type of the program that was made and implements it. It under-approximates in three ways:
// a loop of unknown length runs once, a function that was called very often is not run again for arguments of the same
// shape, and calls through reflection are not followed. Since that can lose a store, a guard against a nil pointer that
// was never passed is taken to be undecided.
package eval
