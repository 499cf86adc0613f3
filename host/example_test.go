package host_test

import (
	"fmt"
	"log"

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
