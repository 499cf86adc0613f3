package main

import (
	"context"
	"errors"
	"io"
	"mime"
	"net/http"
	"net/url"
	"path"
	"time"

	"rulehost/host"
)

// The limits of a download. The size is that of a whole pack, unpacked.
const (
	mostDownloadMiB = 64
	mostRedirects   = 5
	usualTimeout    = 30 * time.Second
)

// download fetches a pack within the limits. The name is the server's if it gives one, and else the end of the URL.
func (a *app) download(address string, timeout time.Duration) (name string, content []byte, err error) {
	parsed, err := url.Parse(address)
	if err != nil || parsed.Host == "" || parsed.Scheme != "http" && parsed.Scheme != "https" {
		return "", nil, errors.New(a.say("%q is not a web address: one begins with https:// or http://.",
			"« %s » n’est pas une adresse web : elle commence par https:// ou http://.", address))
	}
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	if name, content, err = a.get(ctx, parsed); err == nil {
		return name, content, nil
	}
	reason := err.Error()
	if failure, ok := errors.AsType[*url.Error](err); ok {
		reason = failure.Err.Error() // without the URL again
	}
	if ctx.Err() != nil {
		reason = a.say("the time limit of %s has passed. Try again, or allow more with --timeout SECONDS",
			"le délai de %s est dépassé. Réessayez, ou allongez-le avec --timeout SECONDES", timeout)
	} else if errors.Is(err, io.ErrUnexpectedEOF) {
		reason = a.say("the file was cut short. Try again", "le fichier est arrivé incomplet. Réessayez")
	}
	return "", nil, errors.New(a.say("Could not download %s: %s.", "Impossible de télécharger %s : %s.", parsed.Redacted(), reason))
}

func (a *app) get(ctx context.Context, address *url.URL) (name string, content []byte, err error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address.String(), nil)
	if err != nil {
		return "", nil, err
	}
	request.Header.Set("User-Agent", "rulehost/"+host.Version())
	response, err := (&http.Client{CheckRedirect: a.checkRedirect}).Do(request)
	if err != nil {
		return "", nil, err
	}
	defer response.Body.Close()
	const most = mostDownloadMiB << 20
	tooLarge := errors.New(a.say("it is too large: the limit is %d MiB", "il est trop gros : la limite est de %d Mio", mostDownloadMiB))
	if response.StatusCode != http.StatusOK {
		return "", nil, errors.New(a.say("the server answers %d %s. Check the address", "le serveur répond %d %s. Vérifiez l’adresse",
			response.StatusCode, http.StatusText(response.StatusCode)))
	} else if response.ContentLength > most {
		return "", nil, tooLarge
	}
	if content, err = io.ReadAll(io.LimitReader(response.Body, most+1)); err != nil {
		return "", nil, err
	} else if len(content) > most {
		return "", nil, tooLarge
	}
	if _, details, err := mime.ParseMediaType(response.Header.Get("Content-Disposition")); err == nil && details["filename"] != "" {
		return details["filename"], content, nil
	} else if path.Ext(address.Path) == "" {
		address = response.Request.URL // a short link leads to the file's name
	}
	return path.Base(address.Path), content, nil
}

func (a *app) checkRedirect(next *http.Request, earlier []*http.Request) error {
	if len(earlier) > mostRedirects {
		return errors.New(a.say("it redirects more than %d times", "il y a plus de %d redirections", mostRedirects))
	} else if earlier[0].URL.Scheme == "https" && next.URL.Scheme != "https" {
		return errors.New(a.say("it redirects from https to an address that is not secure", "il redirige de https vers une adresse non sécurisée"))
	}
	return nil
}
