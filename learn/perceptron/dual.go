package perceptron

import (
	"math"

	"hyperplane/learn"
	"hyperplane/learn/kernel"
)

// Gram returns K(x_i, x_j), exactly when the kernel is linear.
func Gram(data *learn.Dataset, k kernel.Kernel, i, j int) learn.Number {
	if k.IsLinear() {
		return data.Point(i).Dot(data.Point(j))
	}
	return learn.Rounded(k.At(data.Row(i), data.Row(j)))
}

// Support lists the dual form's α. It is nil for the other algorithms.
func (s *State) Support() []learn.Term {
	if s.config.Algorithm != Dual {
		return nil
	}
	terms := []learn.Term{}
	for i, count := range s.counts {
		if count == 0 && s.given == nil {
			continue
		}
		if alpha := s.given[i].Add(s.config.Rate.Mul(learn.Int(count))); alpha.Sign() != 0 {
			terms = append(terms, learn.Term{Point: i, Alpha: alpha})
		}
	}
	return terms
}

// A kernelSum is Σ α·y·K(x_j, x) at one x, with the sum of its terms' sizes.
type kernelSum struct{ value, size float64 }

func (s *kernelSum) add(term float64) {
	s.value += term
	s.size += math.Abs(term)
}

// score adds b. Terms that cancel to within rounding are a tie, as they would be by hand.
func (s kernelSum) score(b float64) float64 {
	const rounding = 1e-14
	if f := s.value + b; math.Abs(f) > rounding*s.size {
		return f
	}
	return 0
}

// kernelSums is f under a kernel, where there is no w. Each update adds
// one row of the Gram matrix to the sums of all the points, in floats.
type kernelSums struct {
	*problem
	sums []kernelSum
	b    learn.Number
	row  []float64
}

func (k *kernelSums) update(pick learn.Pick) {
	for _, i := range pick {
		k.addRow(i, k.config.Rate)
		if !k.config.NoBias {
			k.b = k.b.Add(k.config.Rate.Mul(k.data.Label(i)))
		}
	}
}

func (k *kernelSums) addRow(i int, alpha learn.Number) {
	if k.row == nil {
		k.row = make([]float64, k.data.Len())
	}
	k.config.Kernel.RowOver(k.row, k.data.Row(i), k.data, 0)
	weight := alpha.Float() * k.data.Y[i]
	for j, value := range k.row {
		k.sums[j].add(weight * value)
	}
}

func (k *kernelSums) findMistakes(mistakes []int, from, end, most int) ([]int, int) {
	for ; from < end && len(mistakes) < most; from++ {
		if i := k.points.PointAt(from); k.config.Mistake.isMistake(k.data.Y[i], k.Score(i)) {
			mistakes = append(mistakes, i)
		}
	}
	return mistakes, from
}

func (k *kernelSums) Score(i int) float64 { return k.sums[i].score(k.b.Float()) }

func (k *kernelSums) Model() learn.Model { return learn.Model{B: k.b} }

// kernelScore returns f at any point.
func (s *State) kernelScore(x []float64) learn.Number {
	var sum kernelSum
	for _, term := range s.Support() {
		sum.add(term.Alpha.Float() * s.data.Y[term.Point] * s.config.Kernel.At(s.data.Row(term.Point), x))
	}
	return learn.Rounded(sum.score(s.model.B.Float()))
}
