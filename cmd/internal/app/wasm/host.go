//go:build js && webcore

package main

import (
	"errors"
	"fmt"
	"syscall/js"
)

// This file calls the worker's JavaScript.

var host = js.Global().Get("sudokubookHost")

var errFull = errors.New("the browser has no room left for books; remove one, or make room on this device")

// ask calls a function of the host that returns a promise, and waits for that.
func ask(function string, args ...any) (result js.Value, err error) {
	settled := make(chan struct{})
	resolve := js.FuncOf(func(_ js.Value, values []js.Value) any {
		result = values[0]
		close(settled)
		return nil
	})
	defer resolve.Release()
	reject := js.FuncOf(func(_ js.Value, values []js.Value) any {
		err = errorFrom(values[0])
		close(settled)
		return nil
	})
	defer reject.Release()
	host.Call(function, args...).Call("then", resolve, reject)
	<-settled
	return result, err
}

func errorFrom(thrown js.Value) error {
	if thrown.Truthy() && thrown.Get("name").String() == "QuotaExceededError" {
		return errFull
	}
	reason := js.Global().Call("String", thrown).String()
	return fmt.Errorf("the browser's storage has failed (%s); reload the page", reason)
}

func bytesFrom(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

func arrayOf(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}
