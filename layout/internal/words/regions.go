package words

import (
	"maps"
	"strings"
)

var monthFirst = Words{
	"date.long":   "{weekday}, {month} {day}, {year}",
	"date.medium": "{month} {day}, {year}",
	"date.short":  "{weekday}, {month} {day}",
}

// american also spells "color" as the United States do.
func american() Words {
	w := maps.Clone(monthFirst)
	for _, key := range []string{"stars.about", "kids.last.text"} {
		w[key] = strings.ReplaceAll(english()[key], "olour", "olor")
	}
	return w
}

// regional has the phrases in which a region differs from its language, by its code in small letters.
var regional = map[string]Words{
	"en-us": american(),
	"en-ca": monthFirst,
	"en-ph": monthFirst,
	"en-in": {"date.long": "{weekday}, {day} {month} {year}", "date.short": "{weekday}, {day} {month}"},
	"de-at": {"date.months": "Jänner Februar März April Mai Juni Juli August September Oktober November Dezember"},
	"es-mx": {"date.first": "1.º"},
	"pt-pt": {"date.first": "1"},
}

// loadRegional is Load for a code that may name a region, such as en-US.
func loadRegional(code string) (Words, error) {
	code = strings.ReplaceAll(code, "_", "-")
	base, _, _ := strings.Cut(code, "-")
	w, err := Load(base)
	own, differs := regional[strings.ToLower(code)]
	if err != nil || !differs {
		return w, err
	}
	w = maps.Clone(w)
	maps.Copy(w, own)
	return w, nil
}
