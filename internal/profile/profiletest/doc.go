// Package profiletest tries the library's profiles on small inputs.
//
// The files testdata/profiles/*.yaml are tables of [Case]. Every profile has a case, from which the tests make a
// working and a broken install.
//
// An input that takes more than one container has a folder in testdata/profiles, with broken.yaml, fixed.yaml and
// denied.txt. A line of denied.txt is one request that broken.yaml is denied:
// SEVERITY VERB RESOURCE [named NAME] [in NAMESPACE].
package profiletest
