package lint

import (
	"context"
	"fmt"
	"io"
	"strings"
	"sync"

	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/load"
	"github.com/rbaclint/rbaclint/internal/load/cluster"
	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
)

func (s *surroundings) readCluster(ctx context.Context, opts Options) (err error) {
	isJudged := len(opts.Paths) == 0
	narrow := isJudged && opts.Namespace != ""
	s.live, err = cluster.Read(ctx, cluster.Options{
		Kubeconfig: opts.Kubeconfig, Context: opts.KubeContext, Namespace: opts.Namespace, Narrow: narrow,
	}, isJudged)
	if err != nil {
		return err
	}
	for _, object := range s.live.Objects {
		if isJudged && (!narrow || object.Namespace == opts.Namespace) {
			s.judged = append(s.judged, object)
		} else {
			s.objects = append(s.objects, object)
		}
	}
	s.noteRefusals(opts.Warnings)
	if narrow {
		s.unread = append(s.unread, engine.UnreadList{Resource: "pods", Except: opts.Namespace})
	}
	if !isJudged {
		live := s.live
		s.readWorkloads = sync.OnceValues(func() (cluster.Snapshot, error) { return live.Workloads(ctx) })
	}
	if isJudged && len(s.live.Objects) == 0 {
		return fmt.Errorf("%s: no Kubernetes object could be read", s.live.Name)
	}
	return nil
}

// noteRefusals tells the policy and the user what the cluster did not give.
func (s *surroundings) noteRefusals(warnings io.Writer) {
	s.complete = true
	here := manifest.Location{File: s.live.Name}
	for _, refused := range []struct {
		lists         []string
		except, where string
	}{{s.live.Forbidden, "", ""}, {s.live.OnlyInHome, s.live.Home, " outside the namespace " + s.live.Home}} {
		var resources []string
		for _, list := range refused.lists {
			resource, group, _ := strings.Cut(list, ".")
			resources = append(resources, resource)
			s.complete = s.complete && resource != "serviceaccounts" && group != "rbac.authorization.k8s.io"
			s.unread = append(s.unread, engine.UnreadList{Resource: resource, Except: refused.except})
			s.unchecked = append(s.unchecked, load.Unchecked{What: list + refused.where, Why: "the cluster forbids listing them", Location: here})
		}
		if len(resources) > 0 {
			fmt.Fprintf(warnings, "rbaclint: %s: listing %s is forbidden%s, so they are unknown\n", s.live.Name, strings.Join(resources, ", "), refused.where)
		}
	}
	for _, group := range s.live.Unavailable {
		s.unchecked = append(s.unchecked, load.Unchecked{What: group, Why: "its discovery failed", Location: here})
	}
}

// workloads returns the workloads of a cluster that is only consulted, with their Services and ConfigMaps. It reads
// them when first asked. A forbidden list is no error.
func (s surroundings) workloads(context.Context) ([]*manifest.Object, error) {
	if s.readWorkloads == nil {
		return nil, nil
	}
	more, err := s.readWorkloads()
	return more.Objects, err
}

// nothingChecked returns an entry if the cluster is to be judged, and what was read of it cannot fail a check.
func (s surroundings) nothingChecked(opts Options) []model.Unchecked {
	switch {
	case len(opts.Paths) > 0:
	case s.live.WorkloadsUnknown:
		return []model.Unchecked{{
			Install: s.live.Name,
			Reason:  s.live.Name + ": no workload could be read, so no need was checked; pass -n with a namespace in which you may list them",
		}}
	case len(s.judged) == 0:
		return []model.Unchecked{{Install: s.live.Name, Reason: fmt.Sprintf("%s: the namespace %s has nothing to check", s.live.Name, opts.Namespace)}}
	}
	return nil
}

// CannotTell returns an error if the answer to one of the install's requests rests on a list that the cluster refused.
func (w *Workspace) CannotTell(ctx context.Context, install *Install) error {
	if len(w.around.unread) == 0 {
		return nil
	}
	reasons, err := w.Engine.Undecided(ctx, install.Input)
	for i, reason := range reasons {
		if reason != "" {
			request := install.Input.Requests[i]
			return fmt.Errorf("cannot tell whether %s may %s %s: %s", request.Subject, request.Verb, request.Resource+request.Path, reason)
		}
	}
	return err
}

// asInstall is what a command with no paths judges.
func (s surroundings) asInstall() load.Install {
	return load.Install{Name: s.live.Name, Objects: s.judged}
}
