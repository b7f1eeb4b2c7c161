// Package cache shares what is costly to make from a user's file, for as long as anything uses it.
//
// A year of panels is planned as hundreds of books, which must not each keep a copy of one font or
// picture. Declare a Weak for a kind of value, and Get each by a key that says all about it.
package cache

import (
	"runtime"
	"sync"
	"weak"
)

// Weak holds values that never change, without keeping them alive. Its zero value is empty and ready.
type Weak[K comparable, V any] struct {
	entries sync.Map // K -> weak.Pointer[V]
}

// Get gives the value that is in use for a key, or else creates it.
func (w *Weak[K, V]) Get(key K, create func() (*V, error)) (*V, error) {
	if entry, known := w.entries.Load(key); known {
		if value := entry.(weak.Pointer[V]).Value(); value != nil {
			return value, nil
		}
	}
	value, err := create()
	if err != nil {
		return nil, err
	}
	entry := weak.Make(value)
	w.entries.Store(key, entry)
	runtime.AddCleanup(value, func(key K) { w.entries.CompareAndDelete(key, entry) }, key)
	return value, nil
}
