package fix

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"os"
	"strings"

	"github.com/rbaclint/rbaclint/internal/fix/chartedit"
	"github.com/rbaclint/rbaclint/internal/fix/yamledit"
	"github.com/rbaclint/rbaclint/internal/lint"
	"github.com/rbaclint/rbaclint/internal/load"
	"github.com/rbaclint/rbaclint/internal/load/helm"
	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
)

// batch is text edits, each with its step.
type batch struct {
	edits []yamledit.Edit
	steps []*step
}

func (b *batch) add(s *step, edits []yamledit.Edit) {
	for _, edit := range edits {
		b.edits, b.steps = append(b.edits, edit), append(b.steps, s)
	}
}

func (b *batch) blame(refusals []yamledit.Refusal, failed map[*step]refusal) {
	for _, refused := range refusals {
		failed[b.steps[refused.Index]] = refusal{why: refused.Reason}
	}
}

// edit returns the new text of the files that the steps change, and the steps that cannot be written.
func (p *planner) edit(ctx context.Context, steps []*step) (edited yamledit.Files, failed map[*step]refusal, err error) {
	edited, failed = yamledit.Files{}, map[*step]refusal{}
	var plain batch
	for _, group := range byInstall(steps) {
		install, target := group[0].install, &plain
		if install.Kind == load.Chart {
			target = &batch{}
		}
		rights, err := p.rightsOf(ctx, install)
		if err != nil {
			return nil, nil, err
		}
		for _, s := range group {
			if edits, err := p.textEdits(s, rights.Guessed); err != nil {
				failed[s] = refusal{why: err.Error()}
			} else {
				target.add(s, edits)
			}
		}
		if target != &plain && len(target.edits) > 0 {
			files, refusals := p.chartOf(install).Plan(target.edits)
			target.blame(refusals, failed)
			maps.Copy(edited, files)
		}
	}
	changes, refusals, err := yamledit.Plan(plain.edits, p.files)
	if err != nil {
		return nil, nil, err
	}
	plain.blame(refusals, failed)
	for _, change := range changes {
		edited[change.File] = change.After
	}
	for name := range edited {
		if p.originals[name] == nil && err == nil {
			p.originals[name], err = os.ReadFile(name)
		}
	}
	return edited, failed, err
}

func (p *planner) textEdits(s *step, namespaceGuessed bool) (edits []yamledit.Edit, err error) {
	if s.isNewRole() {
		edit, err := newRole(s, namespaceGuessed)
		if err != nil {
			return nil, err
		}
		edits = append(edits, edit)
	}
	for _, edit := range s.edits {
		if int(edit.Place.ID) < len(s.install.Input.Context) {
			return nil, errors.New("the object is not in the input")
		}
		edits = append(edits, yamledit.Edit{
			Object: s.install.Input.Object(edit.Place), Path: edit.Place.Path, Op: yamledit.Op(edit.Op), Value: edit.Value, Rule: edit.Rule,
		})
	}
	for _, edit := range edits {
		if edit.Object != nil && edit.Object.Origin == nil && !edit.Object.Streamed() {
			if err := p.workspace.Root().Check(edit.Object.File); err != nil {
				return nil, err
			}
		}
	}
	return edits, nil
}

// namesRelease tells a name that would be wrong, as literal text, for any other release of the chart.
func namesRelease(install *lint.Install, request model.Request) bool {
	return install.Kind == load.Chart && strings.Contains(request.Name, cmp.Or(install.Options.Release, helm.DefaultRelease))
}

// newRole puts a role and its binding at the end of the file that has the subject's binding, account or workload.
func newRole(s *step, namespaceGuessed bool) (yamledit.Edit, error) {
	if len(s.home.Beside) == 0 {
		return yamledit.Edit{}, errors.New("the subject is not in the input; fix without --diff and --write prints a role for it")
	}
	place, grant := s.home.Beside[0], Grants(s.needs)[0]
	beside := s.install.Input.Object(place)
	if beside.Origin != nil {
		return yamledit.Edit{}, errors.New("it takes a new role, which is added to plain manifests only")
	}
	accountNamespace, _, _ := model.SplitServiceAccount(grant.Subject)
	followsInstall := beside.Namespace == "" && place.Namespace != ""
	withNamespace := !followsInstall || grant.Namespace != place.Namespace || accountNamespace != place.Namespace
	if withNamespace && namespaceGuessed {
		return yamledit.Edit{}, errors.New("the install namespace is a guess, so pass -n")
	}
	var documents strings.Builder
	grant.write(&documents, withNamespace)
	return yamledit.Edit{Object: beside, Op: yamledit.AddDocuments, Value: documents.String()}, nil
}

func (p *planner) chartOf(install *lint.Install) chartedit.Chart {
	if _, traced := p.charts[install.Source.ID]; !traced {
		p.charts[install.Source.ID] = chartedit.Trace(chartedit.Source{
			Dir: install.Path, Edited: p.files,
			Allowed: func(name string) bool { return p.workspace.Root().Check(name) == nil },
			Render: func(files yamledit.Files) ([]*manifest.Object, error) {
				rendered, err := install.Source.WithEdits(files).Load()
				if err != nil || len(rendered) == 0 {
					return nil, err
				}
				return rendered[0].Objects, nil
			},
		})
	}
	return p.charts[install.Source.ID]
}
