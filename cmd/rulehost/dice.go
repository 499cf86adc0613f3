package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"rulehost/host"
	"rulehost/host/dice"
)

// signed is the start of a dice expression or a number that would be taken for a flag.
var signed = regexp.MustCompile(`^-[-+ ]*([0-9({[]|(floor|ceil|round|abs|min|max)\(|[dDwW]\s*[0-9%fF]|[bw]\[)`)

// shieldSigns puts a space before each such argument of roll and odds, so that "-1 + d6" needs no "--".
func shieldSigns(args []string) []string {
	shielded := append([]string{}, args...)
	if at := slices.IndexFunc(args, func(arg string) bool { return arg == "roll" || arg == "odds" }); at >= 0 {
		for i := at; i < len(args); i++ {
			if signed.MatchString(args[i]) {
				shielded[i] = " " + args[i]
			}
		}
	}
	return shielded
}

// rolling is what the flags of roll ask for.
type rolling struct {
	seed   string
	times  int
	faces  []int
	asJSON bool
}

func (a *app) rollCommand() *cobra.Command {
	var r rolling
	command := &cobra.Command{
		Use:   "roll EXPR",
		Short: a.say("Roll dice", "Lance des dés"),
		Example: examples("rulehost roll 2d6+1", "rulehost roll 4d6kh3 --times 6", `rulehost roll "2d20kh + 5 >= 15" --seed 7`,
			"rulehost roll 3d8+1 --dice 2,5,7 --json"),
		Args:              a.takes(1, unlimited),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(_ *cobra.Command, words []string) error {
			if r.times < 1 {
				return usageError(a.say("--times is at least 1.", "--times vaut au moins 1."))
			}
			out := bufio.NewWriter(a.out)
			err := a.roll(strings.Join(words, " "), r, out)
			return errors.Join(a.inLanguage(err), out.Flush())
		},
	}
	flags := command.Flags()
	a.seedFlag(command, &r.seed)
	r.times = 1
	flags.Var((*decimal)(&r.times), "times", a.say("roll `N` times, a line for each", "lance `N` fois, une ligne par jet"))
	flags.Func("dice", a.say("the `FACES` that the first dice show, such as 2,5,7", "les `FACES` des premiers dés, comme 2,5,7"), func(list string) error {
		for _, word := range strings.Fields(strings.ReplaceAll(list, ",", " ")) {
			face, err := strconv.Atoi(word)
			if err != nil {
				return usageError(a.say("whole numbers joined by commas", "des nombres entiers séparés par des virgules"))
			}
			r.faces = append(r.faces, face)
		}
		return nil
	})
	flags.BoolVar(&r.asJSON, "json", false, a.say("write a JSON object for each roll", "écrit un objet JSON par jet"))
	return command
}

func (a *app) roll(expression string, r rolling, out io.Writer) error {
	parsed, err := dice.Parse(expression)
	if err != nil {
		return err
	}
	a.noteOn(parsed)
	seed, err := parseSeed(r.seed)
	if err != nil { // none was given
		seed = rand.Uint64()
	}
	random := rand.New(rand.NewPCG(seed, 0))
	nextFace := func(die dice.Die) (face int, _ error) {
		if len(r.faces) == 0 {
			return die.Min + random.IntN(die.Max-die.Min+1), nil
		}
		face, r.faces = r.faces[0], r.faces[1:]
		return face, nil
	}
	for range r.times {
		result, err := parsed.Roll(nextFace)
		if err != nil {
			return err
		}
		if r.asJSON {
			err = writeJSON(out, result)
		} else {
			_, err = fmt.Fprintln(out, host.Safe(result.String()))
		}
		if err != nil {
			return err
		}
	}
	if len(r.faces) > 0 {
		a.tell(a.say("the roll had no use for the last of --dice: %v", "le jet n’a pas utilisé la fin de --dice : %v", r.faces))
	}
	return nil
}

func (a *app) oddsCommand() *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:               "odds EXPR…",
		Short:             a.say("Chart the exact odds of dice, side by side", "Trace les probabilités exactes de dés, côte à côte"),
		Example:           examples("rulehost odds 2d6", "rulehost odds 3d6 4d6kh3", `rulehost odds "2d6+1 >= 7" --json`),
		Args:              a.takes(1, unlimited),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(_ *cobra.Command, expressions []string) error {
			if asJSON && len(expressions) > 1 {
				return usageError(a.say("--json takes one expression. Put it in quotes if it holds spaces.",
					"--json ne prend qu’une expression. Mettez-la entre guillemets si elle contient des espaces."))
			}
			return a.inLanguage(a.odds(expressions, asJSON))
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, a.say("write the odds of one expression as JSON", "écrit en JSON les probabilités d’une expression"))
	return command
}

func (a *app) odds(expressions []string, asJSON bool) error {
	var distributions []*dice.Distribution
	for _, expression := range expressions {
		parsed, err := dice.Parse(expression)
		if err != nil {
			return err
		}
		a.noteOn(parsed)
		distribution, err := parsed.Odds()
		if err != nil {
			return err
		}
		distributions = append(distributions, distribution)
	}
	if asJSON {
		return writeJSON(a.out, distributions[0])
	}
	return a.print(dice.Chart(a.lang, distributions...))
}

// noteOn keeps an expression's note apart from the results, which programs read.
func (a *app) noteOn(expr *dice.Expr) {
	if note := expr.Note(a.lang); note != "" {
		a.tell(note)
	}
}

// inLanguage words a fault in an expression for the user.
func (a *app) inLanguage(err error) error {
	var fault *dice.Error
	if errors.As(err, &fault) {
		return errors.New(fault.In(a.lang))
	}
	return err
}

// writeJSON writes a value on one line.
func writeJSON(out io.Writer, value any) error {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
