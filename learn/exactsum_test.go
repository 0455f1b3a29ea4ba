package learn_test

import (
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/learntest"
)

func TestASumSharedBetweenCoresTakesEachPointOnce(t *testing.T) {
	const n = 1<<19 + 1
	data, all := &learn.Dataset{Features: learntest.Features(1)}, make([]int, n)
	for i := range all {
		all[i], data.Y = i, append(data.Y, -1)
		data.Append(learn.Int(i + 1))
	}
	if sum := data.SignedSum(all, nil); sum.W[0].Cmp(learn.Int(-n*(n+1)/2)) != 0 || sum.B.Cmp(learn.Int(-n)) != 0 {
		t.Errorf("got %v", sum)
	}
}
