package install

import (
	"crypto/rand"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"rulehost/host/internal/pack"
	"rulehost/host/internal/storage"
	"rulehost/host/internal/text"
)

// put installs a file in place of earlier versions. It is written under a hidden name and then renamed, so a game finds
// the old version or the new and never half of one, and no link is written through. On an error the old version stays.
func (m *Manager) put(ledger pack.Ledger, fresh Entry, content []byte, earlier []Entry) (notes []text.Text, err error) {
	var undo []func()
	defer func() {
		if err != nil {
			for _, step := range slices.Backward(undo) {
				step()
			}
		}
	}()
	draft := m.shelf.Folder("." + rand.Text() + ".tmp")
	if err := m.files.Write(draft, content); err != nil {
		return nil, err
	}
	undo = append(undo, func() { _ = m.files.Remove(draft) })

	before := ledger.Of(fresh.Path)
	ledger.Set(fresh.Path, fresh.Receipt)
	if err := m.shelf.Keep(ledger); err != nil {
		return nil, err
	}
	undo = append(undo, func() { ledger.Set(fresh.Path, before); _ = m.shelf.Keep(ledger) })

	var leftover []Entry
	for _, e := range earlier {
		if e.untouched() {
			leftover = append(leftover, e)
			continue
		}
		kept, err := m.putAside(e)
		if err != nil {
			return nil, err
		}
		undo, notes = append(undo, func() { _ = storage.Move(m.files, kept, e.Path) }), append(notes, keptAt.F(e.Path, kept))
	}
	if err := storage.Move(m.files, draft, fresh.Path); err != nil {
		return nil, storage.WriteFailure(fresh.Path, err)
	}

	// The new version is in place, so what fails from here on is only told.
	for _, e := range leftover {
		if !strings.EqualFold(e.Path, fresh.Path) {
			if _, err := m.discard(e); err != nil {
				notes = append(notes, text.Of(err))
			}
		}
	}
	for _, e := range earlier {
		if e.Path != fresh.Path {
			ledger.Set(e.Path, pack.Receipt{})
		}
	}
	if err := m.shelf.Keep(ledger); err != nil {
		notes = append(notes, text.Of(err))
	}
	return notes, nil
}

// untouched reports whether it is as it was installed, and so is nobody's only copy.
func (e Entry) untouched() bool { return e.Hash != "" && e.Hash == e.Tree.Hash }

var (
	keptAt        = text.T("%s was put there or edited by hand, so it is kept as %s.", "%s a été placé ou modifié à la main : il est conservé sous %s.")
	errNotRemoved = text.T("Could not remove %s: %s.", "Impossible de retirer %s : %s.")
)

// discard deletes a pack or, if it may hold someone's work, puts it aside and says where.
func (m *Manager) discard(e Entry) (note text.Text, err error) {
	if !e.untouched() {
		kept, err := m.putAside(e)
		return keptAt.F(e.Path, kept), err
	} else if err := m.files.Remove(e.Path); err != nil {
		return note, errNotRemoved.F(e.Path, storage.Reason(err))
	}
	return note, nil
}

// putAside moves a pack to the home folder's "removed", beside any that were put there before.
func (m *Manager) putAside(e Entry) (kept string, err error) {
	kept = filepath.Join(m.files.Home(), "removed", filepath.Base(e.Path))
	for n := 2; storage.Exists(m.files, kept); n++ {
		kept = filepath.Join(m.files.Home(), "removed", strconv.Itoa(n), filepath.Base(e.Path))
	}
	if err := storage.Move(m.files, e.Path, kept); err != nil {
		return "", errNotRemoved.F(e.Path, storage.Reason(err))
	}
	return kept, nil
}
