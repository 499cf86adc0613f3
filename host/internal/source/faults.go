package source

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"rulehost/host/internal/storage"
	"rulehost/host/internal/text"
)

var (
	savePlain = text.T("Save it as plain text (UTF-8).", "Enregistrez-le en texte brut (UTF-8).")

	isRichText = text.T("this is rich text (RTF). %s In TextEdit, choose Format > Make Plain Text.",
		"c’est du texte enrichi (RTF). %s Dans TextEdit, choisissez Format > Convertir au format Texte.").F(savePlain)
	isDocument = text.T("this is an archive, a PDF or a word processor's document. %s",
		"c’est une archive, un PDF ou un document de traitement de texte. %s").F(savePlain)
	isCompiled = text.T("this is compiled (binary) Lua, which is never loaded. Use its source text.",
		"c’est du Lua compilé (binaire), qui n’est jamais chargé. Utilisez son texte source.")
	isBinary = text.T("this is binary data, not text. %s", "ce sont des données binaires, pas du texte. %s").F(savePlain)
	holdsNUL = text.T("line %d holds binary data (an invisible NUL character). Type that line again.",
		"la ligne %d contient des données binaires (un caractère NUL invisible). Retapez cette ligne.")
	isCut = text.T("the text stops in the middle of a character. %s", "le texte s’arrête au milieu d’un caractère. %s").F(savePlain)

	notFound   = text.T("no such file or folder.%s", "fichier ou dossier introuvable.%s")
	unreadable = text.T("cannot be read: %s.", "lecture impossible : %s.")
	noPath     = text.T("The path is empty. Name a file or a folder.", "Le chemin est vide. Indiquez un fichier ou un dossier.")
	isFolder   = text.T("this is a folder. Name a file.", "c’est un dossier. Indiquez un fichier.")
	isSpecial  = text.T("this is a pipe or a device, not an ordinary file.", "c’est un tube ou un périphérique, pas un fichier ordinaire.")
	tooLarge   = text.T("the file is too large: the limit is %s.", "le fichier est trop gros : la limite est de %s.")
	splitIt    = text.T("Split it into several files.", "Répartissez-le en plusieurs fichiers.")
	misnamed   = text.T("the editor added %q to the name. Save it as plain text, named %q.",
		"l’éditeur a ajouté « %s » au nom. Enregistrez-le en texte brut, sous le nom « %s ».")

	notPack = text.T("a pack is a .lua file, a folder or a .zip.%s", "un pack est un fichier .lua, un dossier ou un .zip.%s")
	isEmpty = text.T("no .lua script or .play file here. Hidden files, backups and ---@meta type files do not count.",
		"aucun script .lua ni fichier .play ici. Les fichiers cachés, de secours et de types (---@meta) ne comptent pas.")
	tooManyFiles = text.T("too many files: a pack holds at most 20,000. Name the pack's own folder, or split it.",
		"trop de fichiers : un pack en contient au plus 20 000. Indiquez le dossier du pack lui-même, ou divisez-le.")
	packTooLarge = text.T("the pack is too large: the limit is %[1]s, unpacked. Remove what the game does not need.",
		"le pack est trop gros : la limite est de %[1]s, décompressé. Retirez ce dont le jeu n’a pas besoin.").F(sizeText(maxPackBytes))
	twoManifests = text.T("the pack already has %s. Keep only one.", "le pack a déjà %s. N’en gardez qu’un.")
	sameName     = text.T("two files have this name. Keep only one.", "deux fichiers portent ce nom. N’en gardez qu’un.")
	linkOutside  = text.T("this link leads outside the pack. Put a copy in its place.",
		"ce lien mène hors du pack. Remplacez-le par une copie.")
	linkNotFollowed = text.T("links are not followed here. Put a copy in its place.",
		"les liens ne sont pas suivis ici. Remplacez-le par une copie.")
	linkBroken = text.T("this link leads nowhere, or round in a circle. Remove it, or put the file in its place.",
		"ce lien ne mène nulle part, ou tourne en rond. Supprimez-le, ou remplacez-le par le fichier.")

	pathOutside = text.T("the path %q leads outside the pack. Zip the pack's folder again.",
		"le chemin « %s » mène hors du pack. Compressez à nouveau le dossier du pack.")
	linkInZip = text.T("this is a link, which could lead outside the pack. Zip the file itself.",
		"c’est un lien, qui pourrait mener hors du pack. Compressez le fichier lui-même.")
	zipDamaged = text.T("not a zip, or a damaged one. Download it again, or zip the folder again.",
		"ce n’est pas un zip, ou il est abîmé. Téléchargez-le ou compressez le dossier à nouveau.")
	zipLocked = text.T("the zip has a password. Unzip it and use the folder.",
		"le zip a un mot de passe. Décompressez-le et utilisez le dossier.")
	zipMethod = text.T("the zip uses an unusual compression. Unzip it and use the folder.",
		"le zip utilise une compression inhabituelle. Décompressez-le et utilisez le dossier.")
)

// at puts a fault after its path, on one line whatever the path holds.
func at(path string, fault error) text.Text {
	var said text.Text
	if !errors.As(fault, &said) {
		said = unreadable.F(storage.Reason(fault))
	}
	line := text.T("%s: %s", "%s : %s").F(path, said)
	clean := func(s string) string { return text.Safe(strings.ReplaceAll(s, "\n", " ")) }
	return text.T(clean(line.EN), clean(line.FR))
}

func sizeText(bytes int64) text.Text {
	switch {
	case bytes%(1<<20) == 0:
		return text.T("%d MiB", "%d Mio").F(bytes >> 20)
	case bytes%(1<<10) == 0:
		return text.T("%d KiB", "%d Kio").F(bytes >> 10)
	}
	return text.T("%d bytes", "%d octets").F(bytes)
}

// stat gives an error that names the path and, when it is missing, the nearest one.
func stat(files storage.Reader, path string) (fs.FileInfo, error) {
	if path == "" {
		return nil, noPath
	}
	info, err := files.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, at(path, notFound.F(didYouMean(nearestPath(files, filepath.Clean(path)))))
	} else if err != nil {
		return nil, at(path, err)
	}
	return info, nil
}

func didYouMean(path string) text.Text {
	if path == "" {
		return text.Text{}
	}
	return text.T(` Did you mean "%s"?`, " Vouliez-vous dire « %s » ?").F(path)
}

// nearestPath is the existing path that path most likely misspells, in any of its parts, or "".
func nearestPath(files storage.Reader, path string) string {
	folder, name := filepath.Dir(path), filepath.Base(path)
	if _, err := files.Stat(path); err == nil {
		return path
	} else if folder == path {
		return ""
	}
	if folder = nearestPath(files, folder); folder == "" {
		return ""
	}
	var others []string
	for _, sibling := range namesIn(files, folder) {
		if sibling == name {
			if _, err := files.Stat(filepath.Join(folder, sibling)); err != nil {
				continue // a link to nothing
			}
		}
		others = append(others, sibling)
	}
	if nearest := text.Nearest(name, others); nearest != "" {
		return filepath.Join(folder, nearest)
	}
	return ""
}
