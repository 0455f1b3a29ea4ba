package learn

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
)

// A Pick is the points of one step, counted from 0: a mistake, a batch, or SMO's pair (i, j).
type Pick []int

// PointName returns the name that people know point i by.
func PointName(i int) string { return "x" + strconv.Itoa(i+1) }

// Check rejects a pick that is empty, repeats a point or names one that is not among the n.
func (p Pick) Check(n int) error {
	if len(p) == 0 {
		return Fail("pick.empty")
	}
	seen := make(map[int]bool, len(p))
	for _, i := range p {
		if i < 0 || i >= n {
			return Fail("pick.unknown", "Point", PointName(i), "Last", PointName(n-1))
		}
		if seen[i] {
			return Fail("pick.twice", "Point", PointName(i))
		}
		seen[i] = true
	}
	return nil
}

// Distinct returns the points in order, each once.
func (p Pick) Distinct() Pick { return slices.Compact(slices.Sorted(slices.Values(p))) }

// Names returns those of the points, such as x2.
func (p Pick) Names() (names []string) {
	for _, i := range p {
		names = append(names, PointName(i))
	}
	return names
}

func (p Pick) String() string {
	numbers := make([]string, len(p))
	for k, i := range p {
		numbers[k] = strconv.Itoa(i + 1)
	}
	return strings.Join(numbers, ",")
}

// ParsePick reads "4", "x2,3,8", "x1 x2" or a range such as "x1:10" or "5-7".
func ParsePick(text string) (Pick, error) {
	const mostPoints = 1_000_000
	var pick Pick
	for _, item := range SplitList(strings.NewReplacer("x", "", "X", "", "_", "", "..", ":", "-", ":", "~", ":").Replace(Fold(text))) {
		from, to, isRange := strings.Cut(item, ":")
		if !isRange {
			to = from
		}
		first, firstErr := strconv.Atoi(from)
		last, lastErr := strconv.Atoi(to)
		if firstErr != nil || lastErr != nil || first < 1 || last < first || last > mostPoints || len(pick) > mostPoints {
			return nil, Fail("pick.unreadable", "Text", text)
		}
		for number := first; number <= last; number++ {
			pick = append(pick, number-1)
		}
	}
	if pick == nil {
		return nil, Fail("pick.unreadable", "Text", text)
	}
	return pick, nil
}

// Picks holds the user's choice for some steps, by step number. The algorithm chooses the rest.
type Picks map[int]Pick

// ParsePicks reads one pick for each step from step 1, with slashes between: "2,3/1,2".
// "9=4" skips ahead to step 9.
func ParsePicks(text string) (Picks, error) {
	picks, step := Picks{}, 0
	for item := range strings.SplitSeq(Fold(text), "/") {
		step++
		if number, points, skips := strings.Cut(item, "="); skips {
			later, err := strconv.Atoi(strings.TrimSpace(number))
			if err != nil || later < step || later > math.MaxInt/2 { // with room to count on from it
				return nil, Fail("pick.unreadable", "Text", item)
			}
			step, item = later, points
		}
		pick, err := ParsePick(item)
		if err != nil {
			return nil, err
		}
		picks[step] = pick
	}
	return picks, nil
}

// Steps lists the steps that have a pick, in order.
func (p Picks) Steps() []int { return slices.Sorted(maps.Keys(p)) }

func (p Picks) String() string {
	var items []string
	last := 0
	for _, step := range p.Steps() {
		item := p[step].String()
		if step != last+1 {
			item = strconv.Itoa(step) + "=" + item
		}
		items, last = append(items, item), step
	}
	return strings.Join(items, "/")
}

// Ranges groups numbers into their first and last, wherever so many or more follow one another.
func Ranges(numbers []int, shortest int) (ranges [][2]int) {
	for first := 0; first < len(numbers); {
		last := first
		for last+1 < len(numbers) && numbers[last+1] == numbers[last]+1 {
			last++
		}
		if last-first+1 < shortest {
			last = first
		}
		ranges, first = append(ranges, [2]int{numbers[first], numbers[last]}), last+1
	}
	return ranges
}
