package data

import "testing"

const nominalARFF = "@relation parts\n@attribute y numeric\n@attribute grade {1,2,3} % a comment\n@attribute sound {no,yes}\n@data\n0,1,no\n1,2,yes\n"

func TestARFFDeclarationsDecideTheLabelAndTheCategories(t *testing.T) {
	s := mustLoadText(t, nominalARFF+"0,3,yes\n", Options{})
	assertPoints(t, s.Dataset, "0,1,0,0- 1,0,1,0+ 0,0,0,1+")
	s = mustLoadText(t, nominalARFF+"0,3,yes\n", Options{Encode: "grade=1:1,2:2,3:3"})
	assertPoints(t, s.Dataset, "0,1- 1,2+ 0,3+")
}

func TestARFFRejectsInstanceWeightOtherThanOne(t *testing.T) {
	for _, row := range []string{"0,3,yes, ", "0,3,yes,", "{1 3, 2 yes}, ", "{1 3, 2 yes} "} {
		assertPoints(t, mustLoadText(t, nominalARFF+row+"{1.0}\n", Options{}).Dataset, "0,1,0,0- 1,0,1,0+ 0,0,0,1+")
		_, err := loadText(nominalARFF+row+"{2.5} % heavy\n", Options{})
		assertError(t, err, "data.arff.weight", "8", "2.5")
	}
}
