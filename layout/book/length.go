package book

import (
	"fmt"
	"math"
	"strconv"
)

// Length is a distance on paper, in points.
type Length float64

// The units of length.
const (
	Point      Length = 1
	Pica       Length = 12
	Inch       Length = 72
	Millimetre Length = Inch / 25.4
)

// In writes the length as a number of units, rounded to so many decimals.
func (l Length) In(unit Length, decimals int) string {
	scale := math.Pow10(decimals)
	return strconv.FormatFloat(math.Round(float64(l/unit)*scale)/scale, 'f', -1, 64)
}

// String gives the length in millimetres.
func (l Length) String() string { return l.In(Millimetre, 1) + " mm" }

// Size is the size of a page or sheet.
type Size struct{ Width, Height Length }

// String gives the size as a spec would: in inches if it is round in those, else in millimetres.
func (s Size) String() string {
	round := func(l Length) bool { return math.Abs(math.Remainder(float64(l/Inch), 0.01)) < 1e-6 }
	if round(s.Width) && round(s.Height) {
		return fmt.Sprintf("%sx%sin", s.Width.In(Inch, 2), s.Height.In(Inch, 2))
	}
	return fmt.Sprintf("%sx%smm", s.Width.In(Millimetre, 1), s.Height.In(Millimetre, 1))
}
