package page_test

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// patience is only ever used up by a test that fails.
const patience = 2 * time.Minute

// closeBrowser is set by the first test that needs one.
var closeBrowser = func() {}

func TestMain(m *testing.M) {
	m.Run()
	closeBrowser()
}

func findBrowser() string {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

// browser is the one process that all tests share.
var browser = sync.OnceValues(func() (context.Context, error) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(findBrowser()), chromedp.DisableGPU, chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"), chromedp.Flag("accept-lang", "en"))
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, _ := chromedp.NewContext(allocator)
	closeBrowser = func() {
		_ = chromedp.Cancel(ctx) // release kills it otherwise
		release()
	}
	return ctx, chromedp.Do(ctx)
})

// missing skips a test, unless CI has said that none may be.
func missing(t *testing.T, what string) {
	t.Helper()
	if os.Getenv("RULEHOST_NO_SKIP") != "" {
		t.Fatal(what)
	}
	t.Skip(what)
}

type device struct {
	width, height int64
	scheme        string
}

var (
	phone      = device{360, 740, "dark"}
	lightPhone = device{360, 740, "light"}
	laptop     = device{1280, 720, "light"}
	television = device{1280, 720, "dark"}
)

// screen is one person's browser, with storage of its own.
type screen struct {
	t   *testing.T
	ctx context.Context
}

func open(t *testing.T, on device, link string) *screen {
	t.Helper()
	if findBrowser() == "" {
		missing(t, "The page is tested in Chromium, which is not on PATH.")
	}
	shared, err := browser()
	if err != nil {
		t.Fatal(err)
	}
	ctx, closeTab := chromedp.NewContext(shared, chromedp.WithNewBrowserContext())
	s := &screen{t, ctx}
	s.do(chromedp.EmulateViewport(on.width, on.height))
	watched := make(chan struct{})
	messages := chromedp.Console(ctx)
	go func() {
		defer close(watched)
		for message, err := range messages {
			if err != nil {
				return
			} else if message.Type == chromedp.ConsoleException || strings.Contains(message.Text, "Content Security Policy") {
				t.Errorf("in the console: %s", message.Text)
			}
		}
	}()
	t.Cleanup(func() {
		closeTab()
		<-watched
	})
	// Animations cost more than all the rest, with no graphics card.
	if _, err := chromedp.Call(ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: on.scheme}, {Name: "prefers-reduced-motion", Value: "reduce"}}}); err != nil {
		t.Fatal(err)
	}
	s.do(chromedp.Navigate(link))
	return s
}

func (s *screen) do(steps ...chromedp.Action[chromedp.Void]) {
	s.t.Helper()
	if err := chromedp.Do(s.ctx, steps...); err != nil {
		s.t.Fatal(err)
	}
}

// script puts Go values into JavaScript. In it, find gives the first visible match of a selector that holds some words.
func script(code string, values ...any) string {
	literals := make([]any, len(values))
	for i, value := range values {
		literals[i], _ = json.Marshal(value)
	}
	return `{ const find = (selector, words = "") => [...document.querySelectorAll(selector)].find((e) => e.textContent.includes(words) && e.checkVisibility());
		` + fmt.Sprintf(code, literals...) + "}"
}

func eval[T any](s *screen, code string, values ...any) T {
	s.t.Helper()
	result, err := chromedp.Run(s.ctx, chromedp.Evaluate[T](script(code, values...), chromedp.EvalAwaitPromise))
	if err != nil {
		s.t.Fatalf("%s: %v", code, err)
	}
	return result
}

// until waits for an expression to hold. It outlasts a reload, which chromedp.Poll does not.
func (s *screen) until(expression string, values ...any) {
	s.t.Helper()
	code := script("Boolean("+expression+")", values...)
	for start := time.Now(); ; time.Sleep(25 * time.Millisecond) {
		holds, err := chromedp.Run(s.ctx, chromedp.Evaluate[bool](code))
		if holds {
			return
		} else if time.Since(start) > patience {
			s.t.Fatalf("%s never held for %q (%v), on a page that reads:\n%s", expression, values, err, eval[string](s, `document.body.innerText.replaceAll("\n", " | ")`))
		}
	}
}

func (s *screen) sees(selector, words string) {
	s.t.Helper()
	s.until("find(%s, %s)", selector, words)
}

func (s *screen) seesNo(selector, words string) {
	s.t.Helper()
	s.until("!find(%s, %s)", selector, words)
}

// place is the middle of an element, once a finger could land on it.
func (s *screen) place(selector, words string) (x, y float64) {
	s.t.Helper()
	s.until(`((e) => {
		e?.scrollIntoView({ block: "nearest" });
		const box = e?.getBoundingClientRect();
		window.aim = box && [box.x + box.width / 2, box.y + box.height / 2];
		return box && !find(".busy") && e.contains(document.elementFromPoint(...aim));
	})(find(%s, %s))`, selector, words)
	aim := eval[[2]float64](s, "aim")
	return aim[0], aim[1]
}

func (s *screen) tap(selector, words string) {
	s.t.Helper()
	s.do(chromedp.MouseClickXY(s.place(selector, words)))
}

func (s *screen) press(keys string) {
	s.t.Helper()
	s.do(chromedp.KeyEvent(keys))
}

// enter fills a field at once, and presses Enter.
func (s *screen) enter(selector, text string) {
	s.t.Helper()
	s.place(selector, "")
	eval[bool](s, `find(%s).select(); find(%[1]s).focus(); document.execCommand("insertText", false, %[2]s)`, selector, text)
	s.press("\r")
}

func (s *screen) command(line string) {
	s.t.Helper()
	if !eval[bool](s, `Boolean(find(".composer"))`) {
		s.tap(".for-command", "")
	}
	s.enter(".composer input", line)
}

func (s *screen) joinAs(name string) *screen {
	s.t.Helper()
	s.enter("#name", name)
	s.sees(".menu", name)
	return s
}

func (s *screen) log() string {
	s.t.Helper()
	return eval[string](s, `[...document.querySelectorAll(".log .line")].map((line) => line.textContent).join("\n")`)
}

// playOut has each screen take its first choice whenever it has one, until all show the same ending.
func playOut(screens ...*screen) {
	for _, s := range screens {
		eval[int](s, `setInterval(() => {
			const number = find(".table:not(.busy) .my-move input[type=number]");
			if (number) number.value = number.min;
			find(".table:not(.busy) .my-move :is(.choice, .key, .typed button)")?.click();
		}, 20)`)
	}
	endings := map[string]bool{}
	for _, s := range screens {
		s.sees(".ending", "")
		endings[eval[string](s, `find(".ending").className`)] = true
	}
	if len(endings) != 1 {
		screens[0].t.Errorf("the seats were shown different endings: %v", endings)
	}
}

// audit runs axe-core on the screen as it is, and checks that nothing sticks out sideways.
func (s *screen) audit(name string) {
	s.t.Helper()
	s.t.Run("axe on "+name, func(t *testing.T) {
		source, err := os.ReadFile(os.Getenv("RULEHOST_AXE"))
		if err != nil {
			missing(t, "RULEHOST_AXE does not name axe-core's axe.min.js; .ci/run installs it.")
		}
		s := &screen{t, s.ctx}
		if eval[bool](s, "!window.axe") {
			s.do(chromedp.Evaluate[chromedp.Void](string(source)))
		}
		for _, violation := range eval[[]string](s, `axe.run({ preload: false, resultTypes: ["violations"] }).then(({ violations }) =>
			violations.flatMap(({ id, nodes }) => nodes.map((node) => id + ": " + node.html + "\n" + node.failureSummary)))`) {
			t.Error(violation)
		}
		if eval[bool](s, `[document.documentElement, find("main"), find(".panel-body")].some((e) => e?.scrollWidth > e?.clientWidth)`) {
			t.Error("the page is wider than the screen")
		}
	})
}
