package report

// Log collects diagnostics, so that a check can go on after an error and the user learns of all in one run.
type Log struct {
	Locate  func(key string) Place // says where a key was written; only Refuse and Warn need it
	Errors  Diagnostics            // errors and failures
	Remarks Diagnostics            // warnings and notes
}

// Add records diagnostics that were made elsewhere.
func (l *Log) Add(diagnostics ...Diagnostic) {
	for _, d := range diagnostics {
		if d.Severity == Error || d.Severity == Failure {
			l.Errors = append(l.Errors, d)
		} else {
			l.Remarks = append(l.Remarks, d)
		}
	}
}

// Refuse records an error at the place of a key.
func (l *Log) Refuse(key, format string, values ...any) {
	l.RefuseAt(key, l.Locate(key), format, values...)
}

// RefuseAt records an error at another place than its key's, such as a line of the file that the key names.
func (l *Log) RefuseAt(key string, place Place, format string, values ...any) {
	l.Add(New(Error, key, place, format, values...))
}

// RefuseFlag records an error of the command line, which has neither key nor place.
func (l *Log) RefuseFlag(format string, values ...any) {
	l.RefuseAt("", Place{}, format, values...)
}

// Warn records a warning at the place of a key.
func (l *Log) Warn(key, format string, values ...any) {
	l.WarnAt(key, l.Locate(key), format, values...)
}

// WarnAt records a warning at another place than its key's.
func (l *Log) WarnAt(key string, place Place, format string, values ...any) {
	l.Add(New(Warning, key, place, format, values...))
}

// Note records a note.
func (l *Log) Note(format string, values ...any) {
	l.Add(New(Note, "", Place{}, format, values...))
}

// Failed reports whether anything was recorded that stops the work.
func (l *Log) Failed() bool { return len(l.Errors) > 0 }

// Overflowing reports whether there are far more errors than are shown. A reader of a long file stops then, as each
// further line would only add one more.
func (l *Log) Overflowing() bool { return len(l.Errors) >= 1000 }

// Err returns the errors and failures, sorted, or nil if there are none.
func (l *Log) Err() error {
	if !l.Failed() {
		return nil
	}
	return l.Errors.Sorted()
}
