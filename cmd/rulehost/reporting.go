package main

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"

	"github.com/spf13/cobra"
)

// reporting is where a command of the lab sends its report.
type reporting struct {
	html, csv string
	asJSON    bool
}

// writable is a report of any command of the lab.
type writable interface {
	Write(out io.Writer, format string) error
}

// reportFlags declares the flags that all commands of the lab have.
func (a *app) reportFlags(command *cobra.Command, to *reporting, workers *int) {
	a.countFlag(command, workers, "workers", a.say("play `N` at a time; by default, one on each core", "en joue `N` à la fois ; par défaut, une par cœur"))
	command.Flags().StringVar(&to.html, "html", "", a.say("also write a web page to `FILE`", "écrit aussi une page web dans ce `FICHIER`"))
	command.Flags().BoolVar(&to.asJSON, "json", false, a.say("write the report as JSON", "écrit le rapport en JSON"))
}

// collectorSlack is memory that is never touched, but counts as live. Games are small and make much garbage, so without it
// the collector runs dozens of times a second. A higher GOGC would also let a runaway script take several times its limit.
const collectorSlack = 24 << 20

// measure does long work under a progress bar, which Ctrl-C cuts short, and writes its report. Work may give both a report and an error.
func (a *app) measure(to reporting, work func(ctx context.Context, bar *progress) (writable, error)) error {
	if err := errors.Join(a.checkDestination(to.html), a.checkDestination(to.csv)); err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the program
	defer runtime.KeepAlive(make([]byte, collectorSlack))
	bar := a.newProgress()
	report, err := work(ctx, bar)
	if bar.clear(); report == nil {
		return err
	}
	format := "text"
	if to.asJSON {
		format = "json"
	}
	return errors.Join(err, a.saveReport(report, "html", to.html), a.saveReport(report, "csv", to.csv), report.Write(a.out, format))
}

// orNothing keeps a nil report from becoming an interface that is not nil.
func orNothing[R any, P interface {
	*R
	writable
}](report P, err error) (writable, error) {
	if report == nil {
		return nil, err
	}
	return report, err
}

// checkDestination finds a wrong path before the work is done rather than after.
func (a *app) checkDestination(path string) error {
	if folder, err := os.Stat(filepath.Dir(path)); err != nil || !folder.IsDir() {
		return errors.New(a.say("cannot write %s: there is no folder %s.", "impossible d’écrire %s : le dossier %s n’existe pas.", path, filepath.Dir(path)))
	}
	if file, err := os.Stat(path); err == nil && file.IsDir() {
		return errors.New(a.say("cannot write %s: it is a folder.", "impossible d’écrire %s : c’est un dossier.", path))
	}
	return nil
}

func (a *app) saveReport(report writable, format, path string) error {
	if path == "" {
		return nil
	}
	var content bytes.Buffer
	err := report.Write(&content, format)
	if err == nil {
		err = os.WriteFile(path, content.Bytes(), 0o666) //nolint:gosec // a report is for sharing
	}
	if err != nil {
		return errors.New(a.say("cannot write %s: %v", "impossible d’écrire %s : %v", path, errors.Unwrap(err)))
	}
	return nil
}
