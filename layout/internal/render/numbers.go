package render

import (
	"bytes"
	"math"
	"strconv"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
)

// appendNumber writes a number to three decimals, and a space. It is far quicker than formatting a float.
func appendNumber(text []byte, value draw.Length) []byte {
	thousandths := int64(math.Round(float64(value) * 1000))
	if thousandths < 0 {
		text = append(text, '-')
		thousandths = -thousandths
	}
	text = strconv.AppendInt(text, thousandths/1000, 10)
	if rest := thousandths % 1000; rest != 0 {
		text = append(text, '.', byte('0'+rest/100), byte('0'+rest/10%10), byte('0'+rest%10))
		text = bytes.TrimRight(text, "0")
	}
	return append(text, ' ')
}

func appendPoint(text []byte, point draw.Point) []byte {
	return appendNumber(appendNumber(text, point.X), point.Y)
}
