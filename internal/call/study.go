package call

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
)

const (
	studyFormat = "chiron-study"
	// studyVersion is the newest version of the file that this release reads, and the one that it writes.
	studyVersion = 1

	maxStudyBytes = 8 << 20
	// maxStudySteps bounds both a file's questions and its calls.
	maxStudySteps = 1000
)

// Study is a file that a researcher keeps or hands over: what was asked, and no results.
// The chat page writes and runs it, and so does the server's `call` command.
type Study struct {
	Title     string          `json:"title"`
	Questions []StudyQuestion `json:"questions"`
}

// StudyQuestion is a question in the researcher's words, and the calls that answered it.
type StudyQuestion struct {
	Question string      `json:"question"`
	Calls    []StudyCall `json:"calls"`
}

// StudyCall is one call of a tool.
type StudyCall struct {
	Tool string `json:"tool"`
	// Arguments stay as written, since the order of a question's groups is the order of its funnel.
	Arguments json.RawMessage `json:"arguments"`
	// Criteria are the server's words for the cohort when the file was saved. They are for people, and are never run.
	Criteria []string `json:"criteria,omitempty"`
}

// studyHeader is the part of the file that no version changes.
type studyHeader struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// Encode gives the study's file. It refuses one that [ReadStudy] would.
func (s Study) Encode() ([]byte, error) {
	var file bytes.Buffer
	encoder := json.NewEncoder(&file)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(struct {
		studyHeader
		Study
	}{studyHeader{studyFormat, studyVersion}, s})
	if err != nil {
		return nil, err
	}
	_, err = ReadStudy(bytes.NewReader(file.Bytes()))
	return file.Bytes(), err
}

// ReadStudy reads a study's file. An error is fit to show.
func ReadStudy(file io.Reader) (study Study, err error) {
	text, err := io.ReadAll(io.LimitReader(file, maxStudyBytes+1))
	if err != nil {
		return study, err
	}
	if len(text) > maxStudyBytes {
		return study, fmt.Errorf("A study may take %d MiB, and this takes more.", maxStudyBytes>>20)
	}
	text = bytes.TrimPrefix(text, []byte("\uFEFF"))
	var header studyHeader
	err = json.Unmarshal(text, &header)
	switch {
	case err != nil:
		return study, fmt.Errorf("This file is not a study, or is damaged: %w.", err)
	case header.Format != studyFormat || header.Version < 1:
		return study, errors.New(`This file is not a study. The chat page's "Save study" writes one.`)
	case header.Version > studyVersion:
		return study, fmt.Errorf("This study has format version %d, and this release reads up to %d. Upgrade to open it.", header.Version, studyVersion)
	}
	if err := json.Unmarshal(text, &study); err != nil {
		return study, fmt.Errorf("This study is damaged: %w.", err)
	}
	return study, study.check()
}

func (s Study) check() error {
	calls := 0
	for i, question := range s.Questions {
		for _, c := range question.Calls {
			// Missing arguments must not be read as none, which would count everybody.
			if c.Tool == "" || !bytes.HasPrefix(c.Arguments, []byte("{")) {
				return fmt.Errorf("A call of question %d of this study lacks its tool, or its object of arguments.", i+1)
			}
			calls++
		}
	}
	switch {
	case calls == 0:
		return errors.New("A study needs at least one question that was answered from the data, and this has none.")
	case max(calls, len(s.Questions)) > maxStudySteps:
		return fmt.Errorf("A study may have %d questions and as many calls. This has %d and %d.", maxStudySteps, len(s.Questions), calls)
	}
	return nil
}

// NotForAStudy is the refusal of a study's call to a tool that writes, or that the opener is not offered.
func NotForAStudy(tool string) error {
	return fmt.Errorf("The study's call of %s was not run: a study runs only tools that read, and that the server offers you.", Quote(tool))
}
