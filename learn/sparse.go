package learn

// A layout says where the cells of a sparse Dataset belong.
type layout struct {
	starts   []int32 // of each point's cells, and then their end
	features []uint16
}

// MaxFeatures is the most features that a Dataset may have.
const MaxFeatures = 2000

// everyFeature is the features of a point whose cells are all stored.
var everyFeature = func() (all [MaxFeatures]uint16) {
	for k := range all {
		all[k] = uint16(k)
	}
	return all
}()

// WorthSparse reports whether data with so many cells other than 0 is quicker to use without the zeros.
func WorthSparse(points, features, nonzero int) bool {
	return features >= 16 && 3*nonzero <= points*features
}

// NewSparse returns an empty Dataset with room for so many cells. Build it with Put and EndPoint.
func NewSparse(features []string, cells int) *Dataset {
	data := &Dataset{Features: features, sparse: &layout{starts: []int32{0}, features: make([]uint16, 0, cells)}}
	data.Grow(cells)
	return data
}

// Put sets feature k of the point that is being built. A point's features must come in order.
func (d *Dataset) Put(k int, value Number) {
	if d.sparse == nil {
		d.fill(len(d.Y)*d.Dim() + k)
		d.Append(value)
	} else if value.Sign() != 0 {
		d.sparse.features = append(d.sparse.features, uint16(k))
		d.Append(value)
	}
}

// EndPoint completes the point that is being built. The features that were not Put are 0.
func (d *Dataset) EndPoint(y float64) {
	d.Y = append(d.Y, y)
	if d.sparse == nil {
		d.fill(len(d.Y) * d.Dim())
	} else {
		d.sparse.starts = append(d.sparse.starts, int32(d.Stored()))
	}
}

func (d *Dataset) fill(cells int) {
	for d.Stored() < cells {
		d.Append(Number{})
	}
}

// IsSparse reports whether the zeros are left out.
func (d *Dataset) IsSparse() bool { return d.sparse != nil }

// Packed returns the same points, without their zeros exactly when that is WorthSparse.
func (d *Dataset) Packed() *Dataset {
	nonzero := 0
	for _, value := range d.floats {
		if value != 0 {
			nonzero++
		}
	}
	switch worth := WorthSparse(d.Len(), d.Dim(), nonzero); {
	case worth == d.IsSparse():
		return d
	case worth:
		return d.copyTo(NewSparse(d.Features, nonzero), Indices(d.Len()))
	}
	return d.Unpacked()
}

// Unpacked returns the same points with every cell stored.
func (d *Dataset) Unpacked() *Dataset {
	if !d.IsSparse() {
		return d
	}
	return d.copyTo(NewDense(d.Features, d.Len()*d.Dim()), Indices(d.Len()))
}

// Blank returns a Dataset of no points that stores them as this one does, with room for so many cells.
func (d *Dataset) Blank(cells int) *Dataset {
	if d.IsSparse() {
		return NewSparse(d.Features, cells)
	}
	return NewDense(d.Features, cells)
}

// NewDense is NewSparse for a Dataset that stores every cell.
func NewDense(features []string, cells int) *Dataset {
	data := &Dataset{Features: features}
	data.Grow(cells)
	return data
}

// Subset returns some of the points, in the order given.
func (d *Dataset) Subset(points []int) *Dataset {
	return d.copyTo(d.Blank(len(points)*d.Stored()/max(1, d.Len())), points)
}

func (d *Dataset) copyTo(other *Dataset, points []int) *Dataset {
	for _, i := range points {
		for k, value := range d.Exact(i) {
			other.Put(k, value)
		}
		other.EndPoint(d.Y[i])
	}
	return other
}

// Indices returns 0, 1, … up to n.
func Indices(n int) []int {
	all := make([]int, n)
	for k := range all {
		all[k] = k
	}
	return all
}
