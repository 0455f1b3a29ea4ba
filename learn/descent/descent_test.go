package descent_test

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/learn/descent"
	"hyperplane/learn/learntest"
	"hyperplane/learn/setup"

	"pgregory.net/rapid"
)

// start reads "DATA FLAGS", where DATA is a built-in set or points such as 1,3+|4,3-.
func start(line string) (*setup.Run, error) {
	words := strings.Fields(line)
	s, err := setup.Parse(words[1:])
	if err = cmp.Or(err, s.Check()); err != nil {
		return nil, err
	}
	set := data.Blank()
	if strings.Contains(words[0], "|") {
		set.Dataset = learntest.Data(strings.ReplaceAll(words[0], "|", " "))
	} else if set, err = s.Load(words[0], nil); err != nil {
		return nil, err
	}
	return s.Start(context.Background(), set)
}

func run(t *testing.T, line string) *setup.Run {
	t.Helper()
	r, err := start(line)
	if err != nil {
		t.Fatal(line, err)
	}
	return r
}

func flat(m learn.Model) []float64 { return append(m.W.Floats(), m.B.Float()) }

func near(a, b []float64, within float64) bool {
	return slices.EqualFunc(a, b, func(a, b float64) bool { return math.Abs(a-b) <= within*max(1, math.Abs(b)) })
}

func TestStepsWorkedByHand(t *testing.T) {
	for line, steps := range map[string]string{
		"lihang --loss hinge --rate 0.1 --l2 0.5":             "0.3,0.3,0.1 0.285,0.285,0.1 0.17075,0.17075,0",
		"1,3+|4,3- --loss hinge --rate 0.1":                   "- - - - - -0.9,0,0",
		"lihang --loss logistic --rate 0.1":                   "0.15,0.15,0.05 0.249896,0.224922,0.074974",
		"and --loss squared --rate 0.1":                       "0,0,-0.1 0,-0.09,-0.19 -0.081,-0.09,-0.271 0.0632,0.0542,-0.1268",
		"and -a mbgd --batch 3 --loss squared --rate 0.5":     "-1/6,-1/6,-1/2 3/4,3/4,5/12",
		"and -a bgd --loss squared --rate 1":                  "0,0,-0.5 0.25,0.25,-0.5",
		"lihang --loss hinge --rate 1 --decay linear":         "3,3,1 3,3,1 8/3,8/3,2/3",
		"lihang --loss hinge --rate 1 --no-bias --b0 -2":      "3,3,-2 3,3,-2 2,2,-2",
		"lihang -a bgd --loss hinge --rate 0.1 --combine sum": "0.6,0.5,0.1",
	} {
		r := run(t, line)
		for k, want := range strings.Fields(steps) {
			if got := flat(r.At(k + 1).Model()); want != "-" && !near(got, learntest.Vector(want).Floats(), 1e-6) {
				t.Errorf("%s, step %d: %v, want %s", line, k+1, got, want)
			}
		}
	}
}

func TestEndings(t *testing.T) {
	for line, want := range map[string]learn.Status{
		"and -a bgd --loss squared --rate 1":                  learn.Converged,
		"and -a bgd --loss squared --rate 1.25":               learn.EpochLimit,
		"and -a bgd --loss squared --rate 1.26":               learn.Diverged,
		"and -a bgd --loss squared --rate 1e30":               learn.Diverged,
		"and --loss squared --rate 5":                         learn.Diverged,
		"and -a bgd --loss squared --rate 9 --decay sqrt":     learn.EpochLimit,
		"and --loss squared --rate 1e9 --decay sqrt":          learn.Diverged,
		"and --loss hinge --rate 1 --l2 3":                    learn.Diverged,
		"1e6,1+|-1e6,1-|2e6,0- --loss hinge --rate 1":         learn.EpochLimit,
		"1e-7+|-1e-7-|3e-7+ -a bgd --loss squared --no-bias":  learn.Converged,
		"lihang --loss hinge --rate 1":                        learn.Converged,
		"street --loss logistic":                              learn.EpochLimit,
		"street --loss logistic --max-steps 7":                learn.StepLimit,
		"blobs --n 60000 --loss hinge --rate 1 --epochs 1000": learn.Converged,
	} {
		end := run(t, line).At(learn.End)
		if loss := end.Assess().Loss; end.Progress().Status != want || math.IsInf(loss, 0) || math.IsNaN(loss) {
			t.Errorf("%s ends %s with J = %v, want %s", line, end.Progress().Status, loss, want)
		}
	}
	if got := flat(run(t, "and -a bgd --loss squared --rate 1").At(learn.End).Model()); !near(got, []float64{1, 1, -1.5}, 1e-4) {
		t.Error(got)
	}
}

func TestRefusals(t *testing.T) {
	for line, kind := range map[string]string{
		"and --loss hinge --rate 0": "setup.positive", "and --l2 1": "setup.ignored", "and --decay sqrt": "setup.ignored",
		"and -a smo --loss hinge": "setup.ignored", "and --loss hinge --mistake zero-positive": "setup.ignored",
		"and --loss hinge --order restart": "setup.ignored", "and --order reshuffle": "setup.ignored", "and --loss hinge --average": "setup.ignored",
		"and --epochs 2 --order random": "setup.epochs-unused", "and --tol 0.1": "setup.tol-unused",
		"1e40+|1- --loss squared --rate 1": "descent.data-overflow", "and --loss squared --rate 1e99": "descent.overflow",
	} {
		if _, err := start(line); !learn.HasKind(err, kind) {
			t.Errorf("%s: %v, want %s", line, err, kind)
		}
	}
}

func TestEachSlopeIsTheDerivative(t *testing.T) {
	for name, loss := range descent.Losses {
		for f := -5.05; f < 5; f += 0.1 {
			for _, y := range []float64{1, -1} {
				want := (loss.Value(y, f+1e-6) - loss.Value(y, f-1e-6)) / 2e-6
				if got := []float64{loss.Slope(y, f), loss.ExactSlope(learn.Int(int(y)), learn.Decimal(f)).Float()}; !near(got, []float64{want, want}, 1e-6) {
					t.Fatalf("%s at y = %v, f = %v: %v, want %v", name, y, f, got, want)
				}
			}
		}
	}
}

// oracleStep is the rule in big.Rat, with b as the last weight.
func oracleStep(c descent.Config, theta []*big.Rat, batch []int, t int) []*big.Rat {
	rat := func() *big.Rat { return new(big.Rat) }
	rate := rat().Set(c.Rate.Rat())
	if c.Decay == descent.Linear {
		rate.Quo(rate, big.NewRat(int64(t), 1))
	}
	if !c.Sum {
		rate.Quo(rate, big.NewRat(int64(len(batch)), 1))
	}
	next := slices.Clone(theta)
	for _, i := range batch {
		x, y, f := append(c.Data.Point(i), learn.Int(1)), c.Data.Label(i).Rat(), rat()
		for k := range x {
			f.Add(f, rat().Mul(theta[k], x[k].Rat()))
		}
		g := rat().Sub(f, y)
		if c.Loss == (descent.Hinge{}) {
			if g = rat(); rat().Mul(y, f).Cmp(big.NewRat(1, 1)) <= 0 {
				g.Neg(y)
			}
		}
		for k := range x {
			part := rat().Mul(g, x[k].Rat())
			if k < len(x)-1 {
				part.Add(part, rat().Mul(c.Lambda.Rat(), theta[k]))
			} else if c.NoBias {
				continue
			}
			next[k] = rat().Sub(next[k], part.Mul(part, rate))
		}
	}
	return next
}

func drawRun(t *rapid.T, losses ...string) *setup.Run {
	pick := func(choices ...string) string { return " " + rapid.SampledFrom(choices).Draw(t, "flag") }
	s, _ := setup.Parse(strings.Fields("--epochs 8 --loss" + pick(losses...) + pick("", "-a bgd", "-a mbgd --batch 3") + pick("", "--combine sum") +
		pick("", "--l2 0.5", "--l2 1/30") + pick("", "--decay linear") + pick("", "--no-bias", "--no-bias --b0 -0.5", "--b0 2") +
		" --standardize=false --order" + pick("sweep", "shuffle", "reshuffle", "random")))
	set := data.Blank()
	set.Dataset = learntest.SmallData(t)
	r, err := s.Start(context.Background(), set)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestRunsFollowAPlainOracle(t *testing.T) {
	learntest.Check(t, func(t *rapid.T) {
		r := drawRun(t, "hinge", "squared")
		c := r.Descent()
		var theta []*big.Rat
		for _, n := range append(make(learn.Vector, c.Data.Dim()), c.B0) {
			theta = append(theta, n.Rat())
		}
		var epoch []int
		for s := r.At(0); !s.Progress().Ended(); {
			s = s.Advance(context.Background(), 1)
			p := s.Progress()
			theta = oracleStep(c, theta, p.Picked, p.Step)
			for k, got := range append(slices.Clone(s.Model().W), s.Model().B) {
				want, _ := theta[k].Float64()
				if got.Exact() && got.Rat().Cmp(theta[k]) != 0 || math.Abs(got.Float()-want) > 1e-9 || p.Step <= 4 && !got.Exact() {
					t.Fatalf("step %d: %v, want %v", p.Step, s.Model(), theta)
				}
			}
			if epoch = append(epoch, p.Picked...); len(epoch) >= c.Data.Len() {
				if c.Order == "sweep" && !slices.IsSorted(epoch) || c.Order != descent.Random && !slices.Equal(slices.Sorted(slices.Values(epoch)), learn.Indices(c.Data.Len())) {
					t.Fatalf("epoch %d took %v", p.Epoch, epoch)
				}
				epoch = nil
			}
			if p.Status == learn.Diverged || !slices.Equal(flat(s.Model()), flat(r.At(0).Advance(context.Background(), p.Step).Model())) {
				t.Fatalf("the default rate diverged, or one jump parts from single steps: %+v", p)
			}
		}
	})
}

func TestWideAndSparseDataFollowTheSameRule(t *testing.T) {
	var points []string
	for i := range 12 {
		x := slices.Repeat([]string{"0"}, 20)
		x[i], x[(3*i+5)%20] = "1.5", "-2"
		points = append(points, strings.Join(x, ",")+"+-"[i%2:i%2+1])
	}
	c := run(t, strings.Join(points, "|")+" -a mbgd --loss logistic --l2 0.3 --decay sqrt").Descent()
	for _, c.Data = range []*learn.Dataset{c.Data.Unpacked(), c.Data.Packed()} {
		first, _ := descent.Start(c)
		before := first.Advance(t.Context(), 20).(*descent.State)
		after := before.Advance(t.Context(), 1)
		if want := before.Work(after.Progress().Picked).After; !near(flat(after.Model()), flat(want), 1e-12) {
			t.Errorf("sparse %v: %v, want %v", c.Data.IsSparse(), after.Model(), want)
		}
	}
}

func TestKnownBestPoints(t *testing.T) {
	for line, want := range map[string]string{
		"street --loss hinge --l2 1/12": "0.5,0.5,-4,0.4375", "street --loss logistic --rate 1": "0.51005,0.80544,-4.8396,0.392418", "and --loss squared --rate 1": "1,1,-1.5,0.125",
	} {
		if best := run(t, line).Descent().Best(t.Context()); !best.Found || !near(append(flat(best.Model), best.Value), learntest.Vector(want).Floats(), 1e-5) {
			t.Errorf("%s: %+v, want %s", line, best, want)
		}
	}
	if best := run(t, "and --loss logistic").Descent().Best(t.Context()); best.Found || !best.Unbounded {
		t.Errorf("separable data has no logistic minimum: %+v", best)
	}
}

func TestNothingNearbyIsLowerThanTheBest(t *testing.T) {
	learntest.Check(t, func(t *rapid.T) {
		o := drawRun(t, "hinge", "squared", "logistic").Descent().Objective
		best := o.Best(context.Background())
		if best.Unbounded {
			return
		} else if !best.Found {
			t.Fatal("no best point")
		}
		random := learn.Random(1, 1)
		for k := range 300 {
			at := flat(best.Model)
			for n := range at {
				if n < o.Data.Dim() || !o.NoBias {
					at[n] += random.NormFloat64() * math.Pow10(-k%4)
				}
			}
			if other := o.Value(at[:o.Data.Dim()], at[o.Data.Dim()]); other < best.Value-1e-6 {
				t.Fatal(fmt.Sprint(at, " has J = ", other, ", below ", best.Value))
			}
		}
	})
}

func TestTheSigmoidIsAsAccurateAsExp(t *testing.T) {
	for z := -45.0; z < 45; z += 0.0137 {
		if got, want := (descent.Logistic{}).Probability(z), 1/(1+math.Exp(-z)); math.Abs(got-want) > 1e-15*want {
			t.Fatalf("σ(%v) = %v, want %v", z, got, want)
		}
	}
}
