package geometry

import (
	"context"
	"math/big"
	"slices"
)

// Elimination in whole numbers makes them ever longer. Dixon's method eliminates once, modulo p,
// finds the solution's digits in base p one at a time, and reads the fractions off those.

// firstModulus is the prime 2^521 − 1.
var firstModulus = new(big.Int).Sub(new(big.Int).Lsh(big.NewInt(1), 521), big.NewInt(1))

// solveNormal solves the normal equations of fitting a unit vector. An unknown that depends on
// earlier ones is 0. The solution is nil if ctx ends first.
func solveNormal(ctx context.Context, matrix []wholes, right wholes) (solution wholes, denominator *big.Int) {
	bound := big.NewInt(1) // Hadamard's, on every determinant in Cramer's rule
	for j, row := range matrix {
		bound.Mul(bound, row[j])
	}
	// A modulus fails only by sharing a factor with a pivot, which the check reveals.
	for p := firstModulus; ; p = new(big.Int).Add(p, big.NewInt(2)) {
		residues, modulus := lift(ctx, matrix, right, p, 2*bound.BitLen()+1)
		solution, denominator = fractions(ctx, residues, modulus, bound)
		if ctx.Err() != nil {
			return nil, nil
		}
		holds := func(row wholes, want *big.Int) bool {
			return row.dot(solution).Cmp(new(big.Int).Mul(want, denominator)) == 0
		}
		if slices.EqualFunc(matrix, right, holds) {
			return solution, denominator
		}
	}
}

// lift returns the solution modulo a power of p that has more than so many bits.
func lift(ctx context.Context, matrix []wholes, right wholes, p *big.Int, bits int) (residues wholes, modulus *big.Int) {
	factors, rest := factorise(ctx, matrix, p), slices.Clone(right)
	residues, modulus = zeros(len(right)), big.NewInt(1)
	for modulus.BitLen() <= bits && ctx.Err() == nil {
		digits := factors.solve(rest)
		for j, row := range matrix {
			residues[j].Add(residues[j], new(big.Int).Mul(digits[j], modulus))
			explained := row.dot(digits)
			rest[j] = explained.Quo(explained.Sub(rest[j], explained), p)
		}
		modulus.Mul(modulus, p)
	}
	return residues, modulus
}

// factors are a symmetric matrix as L·D·Lᵀ, modulo p.
type factors struct {
	p        *big.Int
	l        []wholes // L below the diagonal, and Lᵀ above it
	inverses wholes   // of D, with 0 where there is none
}

func factorise(ctx context.Context, matrix []wholes, p *big.Int) factors {
	n := len(matrix)
	f := factors{p, make([]wholes, n), zeros(n)}
	for j := 0; j < n && ctx.Err() == nil; j++ {
		f.l[j] = make(wholes, n)
		scaled := f.forward(matrix[j][:j]) // this row of L·D
		for k, value := range scaled {
			f.l[j][k] = f.overPivot(value, k)
			f.l[k][j] = f.l[j][k]
		}
		f.inverses[j].ModInverse(f.less(matrix[j][j], scaled, f.l[j]), p)
	}
	return f
}

// forward solves L·y = right.
func (f factors) forward(right wholes) wholes {
	y := make(wholes, 0, len(right))
	for j, value := range right {
		y = append(y, f.less(value, y, f.l[j]))
	}
	return y
}

func (f factors) solve(right wholes) wholes {
	x := f.forward(right)
	for j, value := range slices.Backward(x) {
		x[j] = f.less(f.overPivot(value, j), x[j+1:], f.l[j][j+1:])
	}
	return x
}

// less returns value − u·v.
func (f factors) less(value *big.Int, u, v wholes) *big.Int {
	sum := u.dot(v)
	return sum.Mod(sum.Sub(value, sum), f.p)
}

func (f factors) overPivot(value *big.Int, j int) *big.Int {
	product := new(big.Int).Mul(value, f.inverses[j])
	return product.Mod(product, f.p)
}

// fractions returns the only fractions with terms up to bound that have these residues.
// Each is Euclid's algorithm stopped early (Wang 1981), at once if the denominator so far will do.
func fractions(ctx context.Context, residues wholes, modulus, bound *big.Int) (above wholes, below *big.Int) {
	below = big.NewInt(1)
	var quotient, product big.Int
	for _, residue := range residues {
		r0, r1, t0, t1 := new(big.Int).Set(modulus), new(big.Int).Mul(residue, below), new(big.Int), big.NewInt(1)
		for r1.Mod(r1, modulus); r1.Cmp(bound) > 0 && ctx.Err() == nil; r0, r1, t0, t1 = r1, r0, t1, t0 {
			quotient.QuoRem(r0, r1, r0)
			t0.Sub(t0, product.Mul(&quotient, t1))
		}
		if t1.Sign() < 0 {
			r1.Neg(r1)
			t1.Neg(t1)
		}
		for _, earlier := range above {
			earlier.Mul(earlier, t1)
		}
		above = append(above, r1)
		below.Mul(below, t1)
	}
	return above, below
}
