package setup

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/data"
)

// The number of runs that can be compared.
const (
	FewestPanes = 2
	MostPanes   = 4
)

// DefaultPanes returns s as sgd, bgd and mbgd.
func (s Setup) DefaultPanes() []Setup {
	return []Setup{s.Must(Algorithm, "sgd"), s.Must(Algorithm, "bgd"), s.Must(Algorithm, "mbgd")}
}

// Panes adds each line of flags to the shared ones. Without any, it gives the DefaultPanes.
func (s Setup) Panes(lines []string) ([]Setup, error) {
	if len(lines) == 0 {
		if s.Given(Algorithm) {
			return nil, learn.Fail("setup.nothing-to-compare")
		}
		panes := s.DefaultPanes()
		return panes, s.constraints().checkAgainst(panes)
	}
	if len(lines) < FewestPanes || len(lines) > MostPanes {
		return nil, learn.Fail("setup.pane-count", "Count", strconv.Itoa(len(lines)))
	}
	panes := make([]Setup, len(lines))
	for k, line := range lines {
		own, err := Parse(strings.Fields(line))
		panes[k] = s.Merge(own)
		if err == nil && len(own.keep(Option.readsData).given) > 0 {
			err = learn.Fail("setup.pane-data")
		}
		if err == nil {
			err = own.constraints().checkAgainst(panes[k : k+1])
		}
		if err != nil {
			return nil, learn.Wrap(err, "setup.in-pane", "Run", line)
		}
	}
	return panes, s.constraints().checkAgainst(panes)
}

// Restart is StartAll for the points of r after an edit. The runs keep r.Test if set has the same features.
func (r *Run) Restart(ctx context.Context, setups []Setup, set *data.Set) ([]*Run, error) {
	runs, err := StartAll(ctx, setups, set)
	for k := 0; k < len(runs) && err == nil && slices.Equal(set.Features, r.Data.Features); k++ {
		runs[k].Test = r.Test
	}
	return runs, err
}

// StartAll begins several runs on the same points. Those without a rate share the one that is chosen.
func StartAll(ctx context.Context, setups []Setup, set *data.Set) ([]*Run, error) {
	return Restart(ctx, []*Run{{Data: set}}, setups)
}

// Restart returns a run of each setup on the data of runs[0].
// It keeps runs[k], with its checkpoints, if neither setups[k] nor the options chosen for it differ.
func Restart(ctx context.Context, runs []*Run, setups []Setup) ([]*Run, error) {
	if err := runs[0].Data.Trainable(); err != nil {
		return nil, err
	}
	setups, set := chooseOptions(setups, runs[0].Data)
	restarted := make([]*Run, len(setups))
	for k, s := range setups {
		if k < len(runs) && runs[k].Timeline != nil && runs[k].Data == set && runs[k].Setup.equals(s) {
			restarted[k] = runs[k]
			continue
		}
		var err error
		if restarted[k], err = s.start(ctx, set); err != nil {
			return nil, err
		}
	}
	return restarted, nil
}

// GetSetups returns the setup of each run.
func GetSetups(runs []*Run) []Setup {
	setups := make([]Setup, len(runs))
	for k, run := range runs {
		setups[k] = run.Setup
	}
	return setups
}
