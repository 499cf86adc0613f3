package host_test

import (
	"fmt"
	"io/fs"
	"log"
	"testing/fstest"

	"rulehost/host"
)

// A program plays by sending the lines that a person would type.
func Example() {
	session, reply, err := host.Start(host.Config{Game: "painkiller", Encounter: "duel", Options: []string{"control=manual"}, Lang: "en"})
	if err != nil {
		log.Fatal(err)
	}
	for _, line := range []string{"/turn player", "/dice 6 6 1 3 4", "attack"} {
		if reply = session.Send(line); !reply.OK {
			log.Fatal(reply.Error)
		}
	}
	fmt.Println("enemy HP:", session.Entities()["enemy"]["hp"])
	for _, option := range reply.Ask.Options {
		fmt.Println(reply.Ask.Who, "can", option.ID)
	}
	// Output:
	// enemy HP: 17
	// enemy can attack
	// enemy can shield
}

// With Files and a Store, a table never touches the disk.
func ExampleStore() {
	packs := fstest.MapFS{"luck.lua": {Data: []byte(`option "luck" { type = "number", default = 3 }`)}}
	store := &host.MemoryStore{}
	session, _, err := host.Start(host.Config{Game: "painkiller", Packs: []string{"luck.lua"}, Files: packs, Store: store})
	if err != nil {
		log.Fatal(err)
	}
	session.Send("/save friday")
	fmt.Println(fs.Glob(store, "saves/*"))

	resumed, _, err := host.Start(host.Config{Load: "friday", Files: packs, Store: store})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("luck:", resumed.Entities()["game"]["luck"])
	// Output:
	// [saves/friday.json] <nil>
	// luck: 3
}
