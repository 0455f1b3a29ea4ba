package setup

import (
	"context"
	"io"
	"math"
	"slices"
	"strconv"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/learn/kernel"
	"hyperplane/learn/svm"
	"hyperplane/learn/tabular"

	"gonum.org/v1/gonum/floats"
)

// A Run is a Setup at work on some data.
type Run struct {
	Setup Setup
	Data  *data.Set
	Test  *data.Points // held-out points, which never affect a step; nil if there are none
	*learn.Timeline
}

// Load reads a built-in set, a file or "-" with the setup's data options.
func (s Setup) Load(source string, stdin io.Reader) (*data.Set, error) {
	return data.Load(source, stdin, s.DataOptions())
}

// DataOptions returns the options that say how to read the data.
func (s Setup) DataOptions() data.Options {
	options := data.Options{
		Label: s.Get(Label), Features: s.Get(Features), Positive: s.Get(Positive), Classes: s.Get(Classes),
		Encode: s.Get(Encode), Encoding: s.Get(Encoding), Sheet: s.Get(Sheet),
		Ignore: s.Get(Ignore), SkipMissing: s.Get(SkipMissing) == On,
		Decimal:     map[string]tabular.DecimalSeparator{"point": tabular.DecimalPoint, "comma": tabular.DecimalComma}[s.Get(Decimal)],
		Standardize: s.given[Standardize] == On, N: s.Int(N), Noise: -1, Seed: uint64(s.Int(DataSeed)),
	}
	if s.Given(Noise) {
		options.Noise = s.Number(Noise).Float()
	}
	return options
}

// Number returns a numeric option, or 0 when it has no value.
func (s Setup) Number(key Key) learn.Number {
	n, _ := learn.ParseNumber(s.Get(key)) // With has checked it
	return n
}

// Int returns a whole-numbered option, or 0 when it has no value.
func (s Setup) Int(key Key) int { return int(s.Number(key).Float()) }

// Cost returns C, which is +Inf for the hard margin.
func (s Setup) Cost() float64 {
	if s.Get(Cost) == Hard {
		return math.Inf(1)
	}
	return s.Number(Cost).Float()
}

// Start begins the run. Options that the algorithm does not use are left out.
func (s Setup) Start(ctx context.Context, set *data.Set) (*Run, error) {
	runs, err := StartAll(ctx, []Setup{s}, set)
	if err != nil {
		return nil, err
	}
	return runs[0], nil
}

func (s Setup) start(ctx context.Context, set *data.Set) (*Run, error) {
	run := &Run{Setup: s, Data: set}
	if w0 := s.w0(); w0 != nil && len(w0) != set.Dim() {
		return nil, learn.Fail("setup.w0-length", "Given", strconv.Itoa(len(w0)), "Count", strconv.Itoa(set.Dim()))
	}
	if err := run.CheckRange(set.Dataset); err != nil {
		return nil, err
	}
	start, err := solvers[s.Learner().Family](ctx, run)
	if err != nil {
		return nil, err
	}
	picks, _ := learn.ParsePicks(s.Get(Picks)) // none, unless With has checked them
	run.Timeline, err = learn.NewTimeline(ctx, start, picks)
	if err != nil {
		return nil, err
	}
	return run, ctx.Err()
}

// Choose returns the run that goes on from a state with the user's pick, instead of its old future.
func (r *Run) Choose(from learn.State, pick learn.Pick) (*Run, error) {
	timeline, err := r.Timeline.Choose(from, pick)
	if err != nil {
		return nil, err
	}
	return &Run{r.Setup.Must(Picks, timeline.Picks().String()), r.Data, r.Test, timeline}, nil
}

// Kernel returns the kernel in force, with γ = 1/d unless it was given.
func (r *Run) Kernel() kernel.Kernel {
	s := r.Setup
	k := kernel.Kernel{Kind: kernel.Kind(s.Get(Kernel)), Gamma: s.Number(Gamma).Float(), Coef0: s.Number(Coef0).Float(), Degree: s.Int(Degree)}
	if k.Gamma == 0 {
		k.Gamma = 1 / float64(r.Data.Dim())
	}
	return k
}

// CheckRange refuses points on which a polynomial kernel would overflow.
func (r *Run) CheckRange(points *learn.Dataset) error {
	if r.Kernel().Kind != kernel.Poly {
		return nil
	}
	var farthest []float64
	largest := 0.0
	for i := range points.Y {
		if _, x := points.Entries(i); floats.Dot(x, x) > largest {
			farthest, largest = x, floats.Dot(x, x)
		}
	}
	return r.CheckPoint(farthest)
}

// CheckPoint is CheckRange for one point.
func (r *Run) CheckPoint(x []float64) error {
	const greatest = 1e200 // which leaves room for the sums that it goes into
	if k := r.Kernel(); k.Kind == kernel.Poly && k.At(x, x) > greatest {
		return learn.Fail("setup.overflow")
	}
	return nil
}

// HasBias reports whether b is free to move.
func (r *Run) HasBias() bool { return r.Setup.Get(NoBias) == Off }

// Resume is StartAll for runs that were saved. Past plain SMO, a run may have gone another way in the release
// that saved it, so Resume leaves out any late picks that no longer fit, and reports whether there were some.
func Resume(ctx context.Context, setups []Setup, set *data.Set) (runs []*Run, lostPicks bool, err error) {
	if err := set.Trainable(); err != nil {
		return nil, false, err
	}
	setups, set = chooseOptions(setups, set)
	for _, s := range setups {
		run, lost, err := s.resume(ctx, set)
		if err != nil {
			return nil, false, err
		}
		runs, lostPicks = append(runs, run), lostPicks || lost
	}
	return runs, lostPicks, nil
}

func (s Setup) resume(ctx context.Context, set *data.Set) (run *Run, lostPicks bool, err error) {
	picks, _ := learn.ParsePicks(s.Get(Picks)) // none, unless With has checked them
	run, err = s.start(ctx, set)
	for _, step := range slices.Backward(picks.Steps()) {
		if err == nil || s.Learner().Family != SVMs || svm.IsPlain(step, set.Len()) {
			break
		}
		delete(picks, step)
		if len(picks) > 0 {
			s = s.Must(Picks, picks.String())
		} else {
			s = s.Without(Picks)
		}
		run, err = s.start(ctx, set)
		lostPicks = true
	}
	return run, lostPicks, err
}
