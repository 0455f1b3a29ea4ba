package kernel

import "math"

// The loops here are where a large run spends its time. They take four points at once, because
// one running sum would wait on itself. Each float64(…) stops arm64 from fusing a multiply-add,
// so that every machine gets the same sums. math.Exp may still differ in its last bit.

func dots(row, x, points []float64) {
	d, t := len(x), 0
	if d == 2 { // the plane is too common, and too short a loop, to pay for the general case
		across, down := x[0], x[1]
		for t := range row {
			row[t] = float64(down*points[2*t+1]) + float64(across*points[2*t])
		}
		return
	}
	for ; t+4 <= len(row); t += 4 {
		block := points[t*d:]
		row[t], row[t+1], row[t+2], row[t+3] = fourDots(x, block, block[d:], block[2*d:], block[3*d:])
	}
	for ; t < len(row); t++ {
		z := points[t*d:]
		row[t], _, _, _ = fourDots(x, z, z, z, z)
	}
}

func fourDots(x, p, q, r, s []float64) (a, b, c, d float64) {
	p, q, r, s = p[:len(x)], q[:len(x)], r[:len(x)], s[:len(x)]
	for k, value := range x {
		a += float64(value * p[k])
		b += float64(value * q[k])
		c += float64(value * r[k])
		d += float64(value * s[k])
	}
	return a, b, c, d
}

// squaredDistances subtracts before it squares: ‖x‖² + ‖z‖² − 2x·z cancels far from the origin.
func squaredDistances(row, x, points []float64) {
	d, t := len(x), 0
	if d == 2 {
		across, down := x[0], x[1]
		for t := range row {
			b, a := points[2*t+1]-down, points[2*t]-across
			row[t] = float64(a*a) + float64(b*b)
		}
		return
	}
	for ; t+4 <= len(row); t += 4 {
		block := points[t*d:]
		row[t], row[t+1], row[t+2], row[t+3] = fourDistances(x, block, block[d:], block[2*d:], block[3*d:])
	}
	for ; t < len(row); t++ {
		z := points[t*d:]
		row[t], _, _, _ = fourDistances(x, z, z, z, z)
	}
}

func fourDistances(x, p, q, r, s []float64) (a, b, c, d float64) {
	p, q, r, s = p[:len(x)], q[:len(x)], r[:len(x)], s[:len(x)]
	for k, value := range x {
		toP, toQ, toR, toS := p[k]-value, q[k]-value, r[k]-value, s[k]-value
		a += float64(toP * toP)
		b += float64(toQ * toQ)
		c += float64(toR * toR)
		d += float64(toS * toS)
	}
	return a, b, c, d
}

const (
	tableBits = 11
	tableSize = 1 << tableBits
)

// rootsOfTwo[j] is the bits of 2^(j/tableSize).
var rootsOfTwo = func() (table [tableSize]uint64) {
	for j := range table {
		table[j] = math.Float64bits(math.Exp2(float64(j) / tableSize))
	}
	return table
}()

// decay replaces each value s by exp(−γ·s), several times faster than math.Exp.
// It splits the exponent into a whole number of steps of ln 2/tableSize, which are looked up,
// and a rest so small that a cubic gives its exponential to the last bit.
func decay(values []float64, gamma float64) {
	const (
		step       = math.Ln2 / tableSize
		toWhole    = 3 << 51     // adding this leaves a whole number in the low bits
		negligible = -460 / step // below 1e-200; products of such values would be slow subnormals
	)
	table, rate := &rootsOfTwo, -gamma/step
	for t, s := range values {
		steps := float64(rate * s)
		if steps < negligible {
			values[t] = 0
			continue
		}
		shifted := steps + toWhole
		whole, rest := math.Float64bits(shifted), steps-(shifted-toWhole)
		scale := math.Float64frombits(table[whole%tableSize] + whole>>tableBits<<52)
		values[t] = scale * (1 + float64(rest*(step+float64(rest*(step*step/2+float64(rest*(step*step*step/6)))))))
	}
}

// AddScaled adds factor·row to the start of sum.
func AddScaled(sum []float64, factor float64, row []float64) {
	sum = sum[:len(row)]
	for t, value := range row {
		sum[t] += float64(factor * value)
	}
}
