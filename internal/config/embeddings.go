package config

import (
	"net/url"
	"strings"
)

// Embeddings is what a search by meaning needs. All of it is optional.
type Embeddings struct {
	// URL is the base of an OpenAI-compatible API, such as http://127.0.0.1:8080/v1.
	URL, Model, Key string
	VectorURL       string
}

// Missing names the variables that a search by meaning still needs.
func (e Embeddings) Missing() (variables []string) {
	for _, setting := range [][2]string{{"EMBEDDINGS_URL", e.URL}, {"EMBEDDINGS_MODEL", e.Model}, {"VECTOR_URL", e.VectorURL}} {
		if setting[1] == "" {
			variables = append(variables, prefix+setting[0])
		}
	}
	return variables
}

func readEmbeddings(vars *variables) Embeddings {
	e := Embeddings{
		URL: vars.text("EMBEDDINGS_URL", ""), Model: vars.text("EMBEDDINGS_MODEL", ""),
		Key: vars.secret("EMBEDDINGS_KEY"), VectorURL: vars.secret("VECTOR_URL"),
	}
	// The value is not quoted back, as a URL may hold a key.
	if address, err := url.Parse(e.URL); e.URL != "" && (err != nil || address.Host == "" || address.Scheme != "http" && address.Scheme != "https") {
		vars.failf("EMBEDDINGS_URL", "must be an http or https URL, such as http://127.0.0.1:8080/v1")
	}
	if missing := e.Missing(); missing != nil && e != (Embeddings{}) {
		vars.warnings = append(vars.warnings, "search by meaning is off until you also set "+strings.Join(missing, " and "))
	}
	return e
}
