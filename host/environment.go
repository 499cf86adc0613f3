package host

import (
	"cmp"
	"os"
	"runtime/debug"

	"rulehost/host/internal/text"
)

// release is the version of a build that the Go tool has not stamped with one.
const release = "1.0.0"

// Version is the version of the program.
func Version() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" && len(setting.Value) >= 7 {
				return release + "+" + setting.Value[:7]
			}
		}
	}
	return release
}

// Language checks a language's code and gives "en" or "fr". An empty one follows the locale.
//
// Deprecated: it serves the rulehost command, and stays for the programs that use it.
func Language(lang string) (string, error) {
	parsed, err := language(lang)
	return parsed.String(), err
}

func language(code string) (text.Lang, error) {
	lang, known := text.ParseLang(cmp.Or(code, os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")))
	if code != "" && !known {
		return lang, text.Plain("the language is en or fr, not %q").F(text.Clip(code))
	}
	return lang, nil
}

// Fold drops what does not matter in a typed word: case, accents and the kind of apostrophe.
//
// Deprecated: it serves the rulehost command, and stays for the programs that use it.
func Fold(word string) string { return text.Key(word) }

// Suggest is the candidate that a word most likely misspells, or "".
//
// Deprecated: it serves the rulehost command, and stays for the programs that use it.
func Suggest(word string, candidates []string) string { return text.Nearest(word, candidates) }

// Safe removes the control characters that could steer a terminal.
//
// Deprecated: it serves the rulehost command, and stays for the programs that use it.
func Safe(s string) string { return text.Safe(s) }
