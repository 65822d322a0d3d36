package load

import (
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/rbaclint/rbaclint/internal/load/links"
	"github.com/rbaclint/rbaclint/internal/model"
)

// unreadRBAC is the templates and broken files whose text has RBAC, by their folder and by the words in them.
type unreadRBAC struct {
	byFolder, byWord map[string]*looseFile
	// bindings is byWord for the files that have a binding and no workload, and so are no other flavour of an install.
	bindings map[string]*looseFile
}

func findUnreadRBAC(files []*looseFile) unreadRBAC {
	u := unreadRBAC{map[string]*looseFile{}, map[string]*looseFile{}, map[string]*looseFile{}}
	for _, file := range files {
		words := strings.FieldsFunc(file.text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-' && r != '.' })
		binds := slices.ContainsFunc(words, links.IsBinding)
		if !binds && !slices.Contains(words, links.Role) && !slices.Contains(words, links.ClusterRole) && !slices.Contains(words, links.Account) {
			continue
		}
		if u.byFolder[filepath.Dir(file.path)] = file; file.isFixture("") {
			continue
		}
		onlyBinds := binds && !slices.ContainsFunc(words, links.IsWorkload)
		for _, word := range words {
			if u.byWord[word] = file; onlyBinds {
				u.bindings[word] = file
			}
		}
	}
	return u
}

// markGaps tells each install of a file that could not be read, and that seems to hold some of its RBAC.
func markGaps(installs []*looseInstall, files []*looseFile) {
	unread := findUnreadRBAC(files)
	if len(unread.byFolder) == 0 {
		return
	}
	for _, install := range installs {
		if file, lacksRBAC := unread.partOf(install); file != nil {
			install.gaps = append(install.gaps, model.Gap{Why: file.path + " could not be read, and may hold the rest", RBAC: lacksRBAC})
		}
	}
}

func (u unreadRBAC) partOf(install *looseInstall) (file *looseFile, lacksRBAC bool) {
	own := install.links()
	own.Add(links.Of(install.context, ""))
	lacking := append(own.Missing(), own.Unbound()...)
	for _, ref := range lacking {
		if file := u.byWord[ref.Name]; file != nil {
			return file, true
		}
	}
	for _, member := range install.files {
		if file := u.byFolder[filepath.Dir(member.path)]; file != nil && len(lacking) > 0 {
			return file, true
		}
	}
	for _, account := range own.RunAs {
		if file := u.bindings[account.Name]; file != nil && account.Name != links.DefaultAccount {
			return file, false
		}
	}
	return nil, false
}
