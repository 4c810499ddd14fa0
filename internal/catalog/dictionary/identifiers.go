package dictionary

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"chiron-mcp/generator/kit"
)

// identifier is one sort of value that can identify a person, and the labels
// that suggest it. A label is lower-case words with a space between them.
type identifier struct {
	what     string
	severity Severity
	// ending matches how a label ends, because that is what it is about: "home
	// phone" is a number, "phone visits" and "birth date year" are not.
	ending pattern
	// bare, if set, matches whole labels that mean it only among a subject's own fields.
	bare pattern
	// personal says that only people have one, whatever else the label mentions.
	personal bool
}

// pattern is compiled on first use, since a server needs it only when the dictionary has changed.
type pattern func() *regexp.Regexp

func lazily(expression string) pattern {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

func ending(phrases string) pattern {
	return lazily(`(^| )(` + phrases + `)s?( (number|num|nbr|no|id|code|line|text|txt|value|raw|\d{1,2}))*$`)
}

func bare(words string) pattern { return lazily(`^(` + words + `)$`) }

const person = `patient|pt|pat|subject|participant|person|member|donor|mother|father|parent|spouse|guardian|kin|contact|guarantor|subscriber`

var identifiers = []identifier{
	{
		what: "a person's name", severity: Error, bare: bare(`(other )?names?|first|last|middle|maiden|given|family|initials|alias(es)?`),
		ending: ending(`(first|last|middle|maiden|given|family|full|legal|birth|nick|sur|fore|` + person + `)( s)? ?name|[fl]name|name (first|last|given|family)`),
	},
	{
		what: "a record or account number", severity: Error, personal: true,
		ending: ending(`mrn|med(ical)? ?rec(ord)? ?(number|num|nbr|no|id)|(chart|account|acct|policy|nhs|medicare|medicaid|beneficiary|subscriber|insurance) (number|num|nbr|no|id)`),
	},
	{
		what: "a government identifier", severity: Error, personal: true, bare: bare(`drivers`),
		ending: ending(`ssn|social ?security ?(number|num|no)|passport|driv(er|ers|er s|ing) ?licen[cs]e|national (id|identifier|insurance)|licen[cs]e plate`),
	},
	{
		what: "a birth date", severity: Error, personal: true, bare: bare(`birth|born`),
		ending: ending(`dob|birth ?(date|day|dt|datetime|date time)|date ?of ?birth`),
	},
	{
		what: "a way to contact a person", severity: Error, bare: bare(`mobile|cell|tel`),
		ending: ending(`e ?mail( ?address)?|(tele|cell)?phone|phonenumber|fax|mobile (number|no)|ip address`),
	},
	{
		what: "an address", severity: Error, bare: bare(`lat|lon|lng|latitude|longitude`),
		ending: ending(`address|addr|street|zip( ?code)?|post(al)? ?code|(home|residence) (latitude|longitude)`),
	},
	{what: "a death date", severity: Warning, personal: true, bare: bare(`dod`), ending: ending(`death ?(date|dt|datetime|date time)|date ?of ?death`)},
	{
		what: "a place smaller than a state", severity: Warning, bare: bare(`city|town|county`),
		ending: ending(`birth ?place|place of birth|(home|residence|birth) (city|town|county)|(city|town|county) of residence|census (tract|block)`),
	},
}

var (
	// notASubject matches the things and organisations that have names and addresses too.
	notASubject = lazily(`(^| )(hospital|facilit(y|ie)|clinic|site|cent(er|re)|department|organi[sz]ation|institution|pharmac(y|ie)|` +
		`pay[eo]r|insurer|sponsor|vendor|manufacturer|provider|practitioner|physician|doctor|clinician|lab|laborator(y|ie)|test|assay|drug|` +
		`med|medication|product|vaccine|procedure|diagnos[ie]s|condition|gene|organism|stud(y|ie)|trial|protocol|file)s?( |$)`)
	aSubject = lazily(`(^| )(` + person + `)( |$)`)
	// notAValue matches a label that derives from an identifier, or is a coarse part of one.
	notAValue = lazily(`(^| )(has|is|by|via|from|since|at|year|age|count|number of|(3|three) digit|zip 3)( |$)`)

	wordBoundary = lazily(`(\p{Ll})(\p{Lu}|\d)|(\p{Lu})(\d)`)
	aside        = lazily(`\([^)]*\)`)
	word         = lazily(`[\p{L}\d]+`)
)

func label(text string) string {
	spaced := wordBoundary().ReplaceAllString(text, "$1$3 $2$4")
	return strings.Join(word().FindAllString(strings.ToLower(spaced), -1), " ")
}

// UnflaggedIdentifier is the id of the lint rule, by which a configuration acknowledges a false alarm.
const UnflaggedIdentifier = "unflagged-identifier"

// naming is all that a guess goes by. It never sees the data.
type naming struct {
	collectionID, collectionName string
	inRoot                       bool
	id, name                     string
	kind                         kit.Kind
}

func namingOf(catalog *kit.Catalog, k *kit.Collection, c *kit.Concept) naming {
	return naming{k.ID, k.Name, k.ID == catalog.Collections[0].ID, c.ID, c.Name, c.Kind}
}

// guesses says of each naming whether it is that of an identifier.
type guesses map[naming]bool

// guessesIn gives those that a catalog was made with. A server starts sooner for not making them again.
func guessesIn(catalog kit.Catalog) guesses {
	known := guesses{}
	for _, k := range catalog.Collections {
		for _, c := range k.Concepts {
			if c.Unflagged || !c.PHI {
				known[namingOf(&catalog, &k, &c)] = c.Unflagged
			}
		}
	}
	return known
}

// closeIdentifiers makes PHI of each concept that looks like an identifier and is not acknowledged.
func closeIdentifiers(catalog *kit.Catalog, known guesses) {
	for _, k := range catalog.Collections {
		for i := range k.Concepts {
			c := &k.Concepts[i]
			if c.PHI || inSorted(catalog.Overrides.NotIdentifiers, c.ID) {
				continue
			}
			named := namingOf(catalog, &k, c)
			identifies, guessed := known[named]
			if !guessed {
				identifies = identifierIn(named) != nil
			}
			c.PHI, c.Unflagged = identifies, identifies
		}
	}
}

// Unflagged lists the concepts of a catalog that are PHI only because they look like identifiers.
func Unflagged(catalog kit.Catalog) (ids []string) {
	for _, k := range catalog.Collections {
		for _, c := range k.Concepts {
			if c.Unflagged {
				ids = append(ids, c.ID)
			}
		}
	}
	return ids
}

func unflaggedIdentifiers(catalog kit.Catalog) (mistakes []Mistake) {
	for _, k := range catalog.Collections {
		for _, c := range k.Concepts {
			if !c.Unflagged {
				continue
			}
			found := identifierIn(namingOf(&catalog, &k, &c))
			mistakes = append(mistakes, Mistake{UnflaggedIdentifier, found.severity, catalog.ID, k.ID, c.ID,
				"looks like " + found.what + " but is not flagged PHI, so Chiron shows it to de-identified users; " +
					"this server treats it as PHI; set has_phi in Chiron"})
		}
	}
	return mistakes
}

func identifierIn(c naming) *identifier {
	if slices.Contains([]kit.Kind{kit.Boolean, kit.Age, kit.CurrentAge, kit.Ontology}, c.kind) {
		return nil
	}
	ofThings := !c.inRoot && notASubject().MatchString(label(c.collectionID+" "+c.collectionName))
	unprefixed := c.id[strings.LastIndex(c.id, "__")+1:]
	labels := []string{label(unprefixed), label(c.name), label(aside().ReplaceAllString(c.name, ""))}
	if notAValue().MatchString(labels[1]) {
		return nil
	}
	// An id may start with the name of its dataset, so only the name can excuse a concept.
	ofThings = (ofThings || notASubject().MatchString(labels[1])) && !aSubject().MatchString(labels[1])
	for i := range identifiers {
		candidate := &identifiers[i]
		if ofThings && !candidate.personal {
			continue
		}
		for _, text := range labels {
			if !notAValue().MatchString(text) && (candidate.ending().MatchString(text) || c.inRoot && candidate.bare != nil && candidate.bare().MatchString(text)) {
				return candidate
			}
		}
	}
	return nil
}
