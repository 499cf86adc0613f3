//go:build unix

package main

import (
	"regexp"
	"strings"
	"testing"
)

func TestASharedTableOutlivesAKill(t *testing.T) {
	env := []string{"RULEHOST_HOME=" + t.TempDir()}
	owner := openConsole(t, env, "play", brawl, "--set", "control=manual")
	owner.press("/share gm 127.0.0.1:0\r", "#join=", prompt)
	link := regexp.MustCompile(`http://127\.0\.0\.1:\d+/#join=[\w-]+`).FindString(owner.all)
	if strings.Contains(owner.all, "#gm=") {
		t.Error("the players can see the GM's link")
	}
	owner.press("/dice 4\r", prompt)
	owner.press("/say half a", "half a")

	player := openConsole(t, nil, "join", link, "--name", "Alice")
	owner.await("Alice has joined.")
	player.press("/claim he\t", "hero")
	player.press("\rstrike\r", "[4]")
	owner.await("[4]", "/say half a")
	owner.press(" line\r", prompt)
	player.await("half a line")

	owner.must(owner.command.Process.Kill())
	_ = owner.command.Wait()
	player.await("Cut off")
	owner = openConsole(t, env, "serve", "--resume")
	player.await("The table is back.")
	owner.press("/expect rat.hp == 16\r", "As expected")
	owner.press("/kick alice\r", "has left")
	player.await("no longer")
	owner.press(ctrlD)
	owner.ends(0)
}
