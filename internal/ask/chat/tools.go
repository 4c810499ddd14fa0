package chat

import (
	"fmt"
	"slices"
	"strings"

	"chiron-mcp/internal/ask/model"
)

// shortList is what the model is offered beside the typed tools: what they cannot do themselves.
var shortList = []string{"chiron_datasets", "chiron_run_table", "chiron_export_table", "chiron_saved_reports", "chiron_run_saved_report", "chiron_search_text", handoffTool}

func isTyped(tool model.Tool) bool { return !strings.HasPrefix(tool.Name, "chiron_") }

// chooseTools leaves out every tool that writes but the hand-off, since the
// page asks nobody before a report is changed, shared or deleted.
func (a *answer) chooseTools(tools []Tool) {
	for _, tool := range tools {
		if !tool.Writes || tool.Name == handoffTool {
			a.listed = append(a.listed, tool.Tool)
		}
	}
	a.offered = slices.Clone(a.listed)
	if !a.service.options.AllTools && slices.ContainsFunc(a.listed, isTyped) {
		a.offered = slices.DeleteFunc(a.offered, func(tool model.Tool) bool { return !isTyped(tool) && !slices.Contains(shortList, tool.Name) })
	}
	if a.exchange.Reopened {
		return
	}
	if most := a.service.model.MaxTools(); most > 0 && len(a.offered) > most {
		a.notice(fmt.Sprintf("The server has %d tools and the model's endpoint takes %d, so some datasets are out of its reach. "+
			"An operator can serve fewer datasets.", len(a.offered), most))
		shared := slices.DeleteFunc(slices.Clone(a.offered), isForADataset)
		a.offered = append(shared, slices.DeleteFunc(a.offered, func(tool model.Tool) bool { return !isForADataset(tool) })...)[:most]
	}
}

func isForADataset(tool model.Tool) bool {
	return isTyped(tool) && !strings.HasPrefix(tool.Name, "cohort_")
}

func (a *answer) hasTool(name string) bool {
	return slices.ContainsFunc(a.listed, func(tool model.Tool) bool { return tool.Name == name })
}
