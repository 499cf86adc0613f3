package server_test

import (
	"bytes"
	"fmt"
	"net/http"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"testing"
	"time"

	"rulehost/host"
	"rulehost/repl"
	"rulehost/repl/internal/wire"
)

// BenchmarkAMoveReachesEveryView times a crawl's moves, from being sent until the last waiting view has come.
// The clients are in the same process, so their time and memory count too.
func BenchmarkAMoveReachesEveryView(b *testing.B) {
	for _, size := range []struct{ players, watchers int }{{8, 0}, {32, 200}} {
		b.Run(fmt.Sprintf("%d players, %d watchers", size.players, size.watchers), func(b *testing.B) {
			at := serve(b, host.Config{Game: "dungeon-sprint", Seed: "1", Home: b.TempDir()}, repl.Sharing{GM: true})
			gm, guests := at.as("gm"), []caller{}
			for n := range size.players {
				guests = append(guests, at.join(fmt.Sprint("Player ", n)))
			}
			for n := range size.watchers {
				guests = append(guests, at.as("watch", "Rulehost-Screen", strconv.Itoa(n)))
			}
			gm.play("1")
			arrived := make(chan bool, len(guests))
			for _, guest := range guests {
				go guest.follow(guest.view().Version, arrived)
			}
			var times []time.Duration
			for b.Loop() {
				time.Sleep(30 * time.Millisecond) // within the limit on calls
				version, start := guests[0].view().Version, time.Now()
				if view := gm.send(wire.Send{Line: "1"}); view.Over != "" {
					b.Fatal("the game has ended: ask for fewer moves")
				} else if guests[0].view().Version == version {
					continue // a submenu, which only the GM saw
				}
				for range guests {
					<-arrived
				}
				times = append(times, time.Since(start))
			}
			slices.Sort(times)
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(times[len(times)*95/100].Seconds()*1000, "ms/move-p95")
			b.ReportMetric(float64(memory.Sys)/(1<<20), "MiB")
		})
	}
}

var versionField = regexp.MustCompile(`^"version":(\d+)`)

func (c caller) follow(version int64, arrived chan<- bool) {
	for {
		status, answer := c.call(after(version), nil)
		if status != http.StatusOK {
			return
		}
		version, _ = strconv.ParseInt(string(versionField.FindSubmatch(answer[bytes.LastIndex(answer, []byte(`"version":`)):])[1]), 10, 64)
		arrived <- true
	}
}
