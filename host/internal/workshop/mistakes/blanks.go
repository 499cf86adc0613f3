package mistakes

import (
	"regexp"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/text"
)

var blank = regexp.MustCompile(`\{([A-Za-z_]\w*)\}`)

// judgeText warns of a blank that misspells a field. Any other may be filled by a script.
func (f *finder) judgeText(def *rules.Definition) {
	at := def.Origins["text"]
	if f.judged[at.File] == nil {
		return
	}
	for _, found := range blank.FindAllStringSubmatch(def.Text().EN+def.Text().FR, -1) {
		name, fields := found[1], def.Layout.Names()
		if nearest := text.Nearest(name, fields); def.Layout.Field(name) == nil && nearest != "" && text.IsSlip(name, nearest) {
			f.warn(at, text.T("{%s} names no field, so players read it as it is.%s", "{%s} ne désigne aucun champ : les joueurs le liront tel quel.%s").
				F(name, text.Suggest(name, fields)))
			return
		}
	}
}
