package theme

import (
	"reflect"
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/layout/book"
)

func TestASizeFollowsItsMeasure(t *testing.T) {
	for _, c := range []struct {
		size          Size
		measure, want book.Length
	}{
		{Size{}, 7, 7},
		{Size{Times: 3, Per: 4, Plus: 1}, 8, 7},
		{Size{Per: 10, Min: 6, Max: 9}, 20, 6},
		{Size{Per: 10, Min: 6, Max: 9}, 70, 7},
		{Size{Per: 10, Min: 6, Max: 9}, 200, 9},
	} {
		if got := c.size.Of(c.measure); got != c.want {
			t.Errorf("%+v of %g is %g, want %g", c.size, float64(c.measure), float64(got), float64(c.want))
		}
	}
}

// A value that is missing from the file would be zero, and would print as nothing.
func TestClassicGivesEveryValue(t *testing.T) {
	var check func(name string, value reflect.Value)
	check = func(name string, value reflect.Value) {
		if value.IsZero() {
			t.Errorf("%s is missing", name)
		}
		// These two have fields that may be left out.
		switch value.Interface().(type) {
		case Size, RunningHead:
			return
		}
		for i := 0; value.Kind() == reflect.Struct && i < value.NumField(); i++ {
			check(name+"."+value.Type().Field(i).Name, value.Field(i))
		}
	}
	check("classic", reflect.ValueOf(*Classic()))
}

func TestAMisspeltKeyIsRefused(t *testing.T) {
	_, err := Parse([]byte("grid:\n  digt: 0.5\n"))
	if err == nil || !strings.Contains(err.Error(), "line 2") {
		t.Errorf("the error is %v", err)
	}
}
