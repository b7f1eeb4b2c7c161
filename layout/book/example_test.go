package book_test

import (
	"fmt"

	"github.com/sudokubook/sudokubook/layout/book"
)

func ExampleSize() {
	trim := book.Size{Width: 6 * book.Inch, Height: 9 * book.Inch}
	fmt.Println(trim, "is", trim.Width, "or", trim.Width.In(book.Pica, 0), "picas wide")
	// Output: 6x9in is 152.4 mm or 36 picas wide
}
