package app

import (
	"fmt"
	"slices"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/server"
)

// prompt is a kind of question, and the tools that answer it.
type prompt struct {
	mcp.Prompt
	// needs are the ends of the names of tools that must all be listed.
	needs []string
	// task comes before the arguments, and steps after them.
	task, steps string
}

const everyPromptEnds = " Look up each concept and its values with the dataset's describe tool first. " +
	"Where my words have several readings, say which you chose. Report only figures that a tool returned, with its warnings."

var datasetArgument = &mcp.PromptArgument{Name: server.DatasetArgument, Title: "Dataset", Description: "The dataset's id.", Required: true}

var prompts = []prompt{
	{
		Prompt: mcp.Prompt{
			Name: "feasibility_count", Title: "Feasibility count", Description: "How many subjects meet a study's criteria, and which criterion loses the most.",
			Arguments: []*mcp.PromptArgument{
				datasetArgument,
				{Name: "criteria", Title: "Criteria", Description: "Who is included and excluded, in plain words.", Required: true},
			},
		},
		needs: []string{"_describe", "_filter"},
		task:  "Count the subjects who could take part in a study.",
		steps: "Call the dataset's filter tool with a group for each criterion, in my order. Give the final count, and say which step loses the most.",
	},
	{
		Prompt: mcp.Prompt{
			Name: "compare_treatments", Title: "Compare two treatments", Description: "Table 1 and time to an outcome, for new users of two treatments.",
			Arguments: []*mcp.PromptArgument{
				datasetArgument,
				{Name: "treatment", Title: "Treatment", Description: "The treatment of interest.", Required: true},
				{Name: "comparator", Title: "Comparator", Description: "The treatment to compare it with.", Required: true},
				{Name: "outcome", Title: "Outcome", Description: "The event to follow subjects to.", Required: true},
				{Name: "population", Title: "Population", Description: "Any further criteria."},
			},
		},
		needs: []string{"_describe", "_filter", "cohort_compare", "cohort_follow_up"},
		task:  "Compare new users of two treatments.",
		steps: `Make one named group of both treatments with "pick": "first", whose date is day 0 and whose value is the arm. ` +
			"Leave out those who had the outcome before day 0, and make the outcome an optional group. With that same where, call the filter tool, " +
			"cohort_compare for the characteristics at day 0, and cohort_follow_up with the comparator as the reference. " +
			"Say who was left out, and that the comparison is unadjusted.",
	},
	{
		Prompt: mcp.Prompt{
			Name: "rate_by_year", Title: "Rate by year", Description: "How often an event happens in each calendar year.",
			Arguments: []*mcp.PromptArgument{
				datasetArgument,
				{Name: "event", Title: "Event", Description: "What is counted.", Required: true},
				{Name: "population", Title: "Population", Description: "Who is at risk. By default, those with a record in the year."},
				{Name: "years", Title: "Years", Description: "Such as 2018 to 2024. By default, the last ten whole years of data."},
			},
		},
		needs: []string{"_describe", "_count"},
		task:  "Find how often an event happens in each calendar year.",
		steps: `Call the dataset's count tool with "periods" of a year, ending no later than the data do. Require a group that says who was present in the period, ` +
			`and name a group of the events with "when": {"during": "period"}. Give "rate", or "share" if a rate is refused. Say who is in the denominator.`,
	},
}

func (p prompt) text(arguments map[string]string) string {
	var text strings.Builder
	text.WriteString(p.task + "\n\n")
	for _, argument := range p.Arguments {
		if value := arguments[argument.Name]; value != "" {
			fmt.Fprintf(&text, "%s: %s\n", argument.Title, value)
		}
	}
	return text.String() + "\n" + p.steps + everyPromptEnds
}

// Prompts implements [server.Backend].
func (s *Service) Prompts() (served []server.Prompt) {
	for _, p := range prompts {
		served = append(served, server.Prompt{Prompt: &p.Prompt, Text: p.text})
	}
	return served
}

// promptsFor lists the prompts that can be answered with a user's tools.
func promptsFor(listed []*mcp.Tool) (usable []*mcp.Prompt) {
	isMissing := func(ending string) bool {
		return !slices.ContainsFunc(listed, func(tool *mcp.Tool) bool { return strings.HasSuffix(tool.Name, ending) })
	}
	for _, p := range prompts {
		if !slices.ContainsFunc(p.needs, isMissing) {
			usable = append(usable, &p.Prompt)
		}
	}
	return usable
}
