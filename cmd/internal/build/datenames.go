package build

import (
	"regexp"
	"strings"
	"time"
)

// This file writes dates into the names of files, as in {date} and {date:YYMMDD}.

var (
	datePlaceholder = regexp.MustCompile(`\{date(?::([^{}]*))?\}`)
	datePiece       = regexp.MustCompile(`Y+|M+|D+|.`)

	// dateFields gives the layout of package time for each field of a form.
	dateFields = map[string]string{"YYYY": "2006", "YY": "06", "MMM": "Jan", "MM": "01", "M": "1", "DD": "02", "D": "2"}

	// fromOtherForms translates what Go and strftime would take.
	fromOtherForms = strings.NewReplacer("2006", "YYYY", "06", "YY", "Jan", "MMM", "01", "MM", "02", "DD",
		"1", "M", "2", "D", "%Y", "YYYY", "%y", "YY", "%b", "MMM", "%m", "MM", "%d", "DD")
)

const dateSeparators = "-_./ "

// formatDate writes a date in a form such as YYMMDD, and reports whether that is a form.
func formatDate(date time.Time, form string) (text string, isForm bool) {
	for _, piece := range datePiece.FindAllString(strings.ToUpper(form), -1) {
		switch {
		case dateFields[piece] != "":
			text += date.Format(dateFields[piece])
			isForm = true
		case strings.Contains(dateSeparators, piece):
			text += piece
		default:
			return "", false
		}
	}
	return text, isForm
}

// fillDate puts a date in place of each {date}, whatever its form.
func fillDate(name string, date time.Time) string {
	return datePlaceholder.ReplaceAllStringFunc(name, func(found string) string {
		if found == "{date}" {
			return date.Format(time.DateOnly)
		}
		text, _ := formatDate(date, datePlaceholder.FindStringSubmatch(found)[1])
		return text
	})
}

func checkDateForms(in input, o *output) {
	for _, match := range datePlaceholder.FindAllStringSubmatch(o.File, -1) {
		if _, isForm := formatDate(time.Time{}, match[1]); isForm || match[0] == "{date}" {
			continue
		}
		meant := fromOtherForms.Replace(match[1])
		if _, isForm := formatDate(time.Time{}, meant); !isForm {
			meant = "YYMMDD"
		}
		refuseOutput(in.log, o, "%s: %s is no form of a date; write {date:%s}. A form is made of "+
			"YYYY, YY, MMM, MM, M, DD and D, with - _ . / or a space between them", o.File, match[0], meant)
	}
}
