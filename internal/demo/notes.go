package demo

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"chiron-mcp/internal/demo/synthetic"
)

// noteWords occur only in the text of notes, which is PHI.
var noteWords = []string{"Brambleshaw", "Ottergate", "Pennywhistle", "Larkspindle"}

// findings are what notes are about. They are drawn without regard to a subject's other records.
var findings = []string{
	"Blood pressure above goal on three readings at home",
	"Doesn't tolerate statins because of aching muscles",
	"Short of breath after one flight of stairs",
	"Psoriasis - worsening on both elbows",
	"Ménière's attacks, with the room spinning for hours",
	"Nausea/vomiting since starting the new tablets",
	"Lies awake until three most nights",
	"Feels low, and has lost interest in hobbies",
	"Constant worry, with sudden episodes of panic",
	"Slipped in the bathroom and bruised a hip",
	"Forgets names and repeats the same questions",
	"Morning glucose readings remain too high",
	"Shaky and sweaty when a meal is skipped after insulin",
	"Tingling and numbness in both feet",
	"Often misses doses of the evening pills",
	"Cannot afford the prescriptions this month",
	"Has no ride to the clinic for appointments",
	"Smokes a pack a day and wants help to quit",
	"Drinks six beers on most evenings",
	"Lost nine kilograms without trying",
	"Ankles are swollen by the end of the day",
	"Heart races and skips beats at rest",
	"Tightness in the chest when walking uphill",
	"Burning behind the breastbone after meals",
	"No bowel movement for five days",
	"Loose, watery stools since a trip abroad",
	"Stinging on passing urine, and going often",
	"Throbbing pain on one side of the head, worse in bright light",
	"Lower back hurts after lifting boxes",
	"Knees are stiff and sore on getting up",
	"Big toe is red, hot and very tender",
	"Broke out in hives after amoxicillin",
	"Sneezing and itchy eyes every spring",
	"Snores loudly, and partner notices pauses in breathing",
	"Tired all the time despite enough rest",
	"Eyesight has become blurry when reading",
	"Struggles to follow conversation, and turns the television up",
	"Passed out briefly on standing up",
	"Fever and chills, coughing up green phlegm",
	"Sore on the heel that has not healed in weeks",
	"Declined the flu shot again this year",
	"Lives alone and rarely sees anyone",
	"Grieving since the death of a spouse",
	"Hands shake when holding a cup",
	"Frequent nosebleeds while taking warfarin",
	"A mole on the shoulder has grown darker",
	"Creatinine is rising, so referred to the renal clinic",
	"Walks thirty minutes daily and has joined a gym",
	"Was evicted and is staying in a shelter",
	"Gout ruled out; wrist is in a splint after a sprain",
}

var (
	examinations = []string{
		"On examination, alert and in no distress.", "Vital signs were taken and are in the chart.",
		"The examination was otherwise unremarkable.", "Came with a relative, who confirmed the history.",
	}
	plans = []string{
		"We went through the options, and agreed to review in six weeks.", "Will telephone if anything changes before the next visit.",
		"Routine tests were ordered, and the results will be sent by letter.", "Written advice was given, and all questions were answered.",
	}
)

// addNote words a note from a random source of its own, so that a change of
// wording moves no other value.
func (p *person) addNote(day time.Time) {
	writer := &person{Rand: rand.New(rand.NewPCG(seed+uint64(len(p.Records["note"]))+1, uint64(p.number)))}
	finding := pick(writer, findings...)
	summary := pick(p, "Doing well", "Wheezing at night", "Dose adjusted", finding, finding)
	history := []string{summary + ".", pick(writer, examinations...)}
	for range writer.IntN(4) {
		history = append(history, pick(writer, findings...)+".")
	}
	p.add("note", synthetic.Record{
		"date":     day,
		"summary":  p.usually(summary),
		"keywords": p.several(60, "diet", "exercise", "inhaler", "sleep", "travel"),
		"text": fmt.Sprintf("%s (%s) was seen on %s.\nLives on %s Lane.\n%s\n%s", lastName(p.number), p.Identifiers["mrn"],
			day.Format(time.DateOnly), pick(p, noteWords...), strings.Join(history, " "), pick(writer, plans...)),
	})
}
