package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"
)

// firefox drives a tab through Marionette, whose messages are JSON after their length and a colon.
type firefox struct {
	t          *testing.T
	connection *bufio.ReadWriter
}

type jsonObject = map[string]any

func startFirefox(t *testing.T) firefox {
	profile := newProject(t, "")
	profile.write("user.js", `user_pref("marionette.port", 0);`) // Firefox then picks a free port, and writes it down.
	command := exec.Command(need(t, "firefox-esr"), "--headless", "--marionette", "--profile", profile.folder)
	command.Env = append(os.Environ(), "HOME="+profile.folder)
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = command.Process.Kill() // It has quit already, unless the test could not reach it.
		_ = command.Wait()
	})

	connection := dialFirefox(profile)
	f := firefox{t, bufio.NewReadWriter(bufio.NewReader(connection), bufio.NewWriter(connection))}
	f.receive() // It greets first.
	f.call("WebDriver:NewSession", jsonObject{})
	t.Cleanup(func() {
		f.call("Marionette:Quit", jsonObject{})
		_ = command.Wait()
		_ = connection.Close()
	})
	return f
}

func dialFirefox(profile project) net.Conn {
	for range 1200 {
		port, _ := os.ReadFile(profile.path("MarionetteActivePort"))
		if len(port) == 0 {
			time.Sleep(100 * time.Millisecond)
			continue
		}
		connection, err := net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
		if err != nil {
			profile.Fatal(err)
		}
		_ = connection.SetDeadline(time.Now().Add(4 * time.Minute))
		return connection
	}
	profile.Fatal("Firefox did not start")
	return nil
}

func (f firefox) receive() []byte {
	f.t.Helper()
	var length int
	if _, err := fmt.Fscanf(f.connection, "%d:", &length); err != nil {
		f.t.Fatal(err)
	}
	message := make([]byte, length)
	if _, err := io.ReadFull(f.connection, message); err != nil {
		f.t.Fatal(err)
	}
	return message
}

// call returns the value of a command's result, if that has one.
func (f firefox) call(command string, parameters jsonObject) any {
	f.t.Helper()
	request, _ := json.Marshal([]any{0, 1, command, parameters})
	_, _ = fmt.Fprintf(f.connection, "%d:%s", len(request), request)
	if err := f.connection.Flush(); err != nil {
		f.t.Fatal(err)
	}
	var reply [4]any // its kind, its number, an error and a result
	if err := json.Unmarshal(f.receive(), &reply); err != nil || reply[2] != nil {
		f.t.Fatal(command, err, reply[2])
	}
	result, _ := reply[3].(jsonObject)
	return result["value"]
}

func (f firefox) open(address string) { f.call("WebDriver:Navigate", jsonObject{"url": address}) }

func (f firefox) reload() { f.call("WebDriver:Refresh", jsonObject{}) }

func (f firefox) value(expression string) string {
	f.t.Helper()
	return f.call("WebDriver:ExecuteScript", jsonObject{"script": "return String(" + expression + ")"}).(string)
}

func (f firefox) find(selector string) any {
	const elementKey = "element-6066-11e4-a52e-4f735466cecf"
	found := f.call("WebDriver:FindElement", jsonObject{"using": "css selector", "value": selector})
	return found.(jsonObject)[elementKey]
}

func (f firefox) clickOn(selector string) {
	f.call("WebDriver:ElementClick", jsonObject{"id": f.find(selector)})
}

var webDriverKeys = strings.NewReplacer(
	kb.Enter, "\ue007", kb.Delete, "\ue017", kb.ArrowLeft, "\ue012", kb.ArrowRight, "\ue014", kb.ArrowDown, "\ue015")

func (f firefox) press(keys string) {
	var strokes []jsonObject
	for _, key := range webDriverKeys.Replace(keys) {
		for _, stroke := range []string{"keyDown", "keyUp"} {
			strokes = append(strokes, jsonObject{"type": stroke, "value": string(key)})
		}
	}
	keyboard := jsonObject{"type": "key", "id": "keyboard", "actions": strokes}
	f.call("WebDriver:PerformActions", jsonObject{"actions": []jsonObject{keyboard}})
}

func (f firefox) upload(selector, path string) {
	f.call("WebDriver:ElementSendKeys", jsonObject{"id": f.find(selector), "text": path})
}
