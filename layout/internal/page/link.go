package page

import (
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/net/idna"
)

// address fills the placeholders of the book's link, and writes it as a phone expects it: in ASCII, without spaces.
func address(link string, date time.Time, number int, givens string) string {
	filled := strings.NewReplacer(
		"{number}", strconv.Itoa(number),
		"{givens}", givens,
		"{date}", date.Format(time.DateOnly),
	).Replace(strings.TrimSpace(link))
	return unsafeInLink.ReplaceAllStringFunc(withASCIIHost(filled), percentEncoded)
}

// unsafeInLink finds what a link may not hold. It also finds each percent sign, with any code that it starts.
var unsafeInLink = regexp.MustCompile("%[[:xdigit:]]{2}|[^!-~]|[%\"<>\\\\^`{|}]")

// percentEncoded leaves alone what the user has encoded already.
func percentEncoded(text string) string {
	if len(text) > 1 && text[0] == '%' {
		return text
	}
	return url.PathEscape(text)
}

// hostInLink finds the start of a link up to its host, and then the host.
var hostInLink = regexp.MustCompile(`^(https?://)?([^/?#:@\s]+\.[^/?#:@\s]+)`)

// withASCIIHost spells a name such as bücher.example as the name servers know it.
func withASCIIHost(link string) string {
	match := hostInLink.FindStringSubmatch(link)
	if match == nil || utf8.RuneCountInString(match[2]) == len(match[2]) {
		return link
	}
	host, err := idna.Lookup.ToASCII(match[2])
	if err != nil {
		return link
	}
	return match[1] + host + link[len(match[0]):]
}

// CodesDiffer reports whether each puzzle of an edition has a link of its own.
func CodesDiffer(link string) bool {
	return strings.Contains(link, "{number}") || strings.Contains(link, "{givens}")
}
