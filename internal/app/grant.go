package app

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"chiron-mcp/internal/chiron/metadata"
	"chiron-mcp/internal/cli"
	"chiron-mcp/internal/config"
	"chiron-mcp/internal/server/audit"
)

// grantsVersion is that of the JSON that `grant list` writes.
const grantsVersion = 1

func (c *command) grantCommand() *cobra.Command {
	cmd := c.listGrantsCommand("grant", "List, give or take away access to datasets") // alone, it lists
	cmd.AddCommand(c.listGrantsCommand("list", "List who may use what"), c.setGrantCommand(), c.revokeGrantCommand())
	return cmd
}

// onMetadata adapts a command that needs nothing but the metadata.
func (c *command) onMetadata(run func(context.Context, *config.Config, *metadata.Store, []string) error) func(*cobra.Command, []string) error {
	return c.configured(func(ctx context.Context, cfg *config.Config, operands []string) error {
		store, err := openMetadata(ctx, cfg)
		if err != nil {
			return err
		}
		defer store.Close()
		return run(ctx, cfg, store, operands)
	})
}

// recorded makes a change to the metadata, which commits only once it is in the audit log.
func recorded(ctx context.Context, cfg *config.Config, change audit.Change, write func(context.Context) error) error {
	return change.Make(cfg.Audit, func(beforeCommit func() error) error { return write(metadata.BeforeCommit(ctx, beforeCommit)) })
}

func (c *command) listGrantsCommand(name, summary string) *cobra.Command {
	cmd := &cobra.Command{Use: name, Short: summary, Args: cli.Operands(0, 0)}
	var user, dataset string
	var asJSON bool
	cmd.Flags().StringVar(&user, "user", "", "list only the user with this `NAME`")
	cmd.Flags().StringVar(&dataset, "dataset", "", "list only the dataset with this `ID`")
	cmd.Flags().BoolVar(&asJSON, "json", false, "write JSON")
	cmd.RunE = c.onMetadata(func(ctx context.Context, _ *config.Config, store *metadata.Store, _ []string) error {
		grants, err := grantsOf(ctx, store, user, dataset)
		if err != nil {
			return err
		}
		if asJSON {
			return json.NewEncoder(c.Stdout).Encode(map[string]any{"version": grantsVersion, "grants": grants})
		}
		return c.printGrants(grants)
	})
	return cmd
}

// grantsOf takes an empty user or dataset for any.
func grantsOf(ctx context.Context, store *metadata.Store, user, dataset string) ([]metadata.ListedGrant, error) {
	grants, err := store.Grants(ctx)
	return slices.DeleteFunc(grants, func(g metadata.ListedGrant) bool {
		return g.User != cmp.Or(user, g.User) || g.Dataset != cmp.Or(dataset, g.Dataset)
	}), err
}

func (c *command) printGrants(grants []metadata.ListedGrant) error {
	table := tabwriter.NewWriter(c.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "DATASET\tUSER\tLEVEL\tWORKSPACE\tSUBJECT DETAILS\tGROUPS")
	for _, g := range grants {
		if !g.Active {
			g.User += " (inactive)"
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%t\t%t\t%s\n", cli.OneLine(g.Dataset), cli.OneLine(g.User), cli.OneLine(g.Level),
			g.Workspace, g.SubjectDetails, cli.OneLine(cmp.Or(strings.Join(g.Groups, ", "), "-")))
	}
	return table.Flush()
}

func (c *command) setGrantCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "set USER DATASET", Short: "Give access, or change what the flags name", Args: cli.Operands(2, 2)}
	var change metadata.GrantChange
	var noGroups bool
	flags := cmd.Flags()
	flags.StringVar(&change.Level, "level", "", "the access `LEVEL`: agg, deid or phi; a new grant needs one")
	cli.Choices(cmd, "level", "agg", "deid", "phi")
	flags.BoolFunc("workspace", "allow the workspace, as a new grant does; =false forbids it", optionalBool(&change.Workspace))
	flags.BoolFunc("subject-details", "allow a subject's details; =false forbids them, as a new grant does", optionalBool(&change.SubjectDetails))
	flags.StringArrayVar(&change.Groups, "group", nil, "the `NAME` of a permission group; repeat it to give the whole membership")
	flags.BoolVar(&noGroups, "no-groups", false, "take the user out of every permission group")
	cmd.RunE = c.onMetadata(func(ctx context.Context, cfg *config.Config, store *metadata.Store, operands []string) error {
		if noGroups && change.Groups != nil {
			return errors.New("give --group or --no-groups, not both")
		} else if noGroups {
			change.Groups = []string{}
		}
		change.User, change.Dataset = operands[0], operands[1]
		record := audit.Change{Method: "grant/set", Dataset: change.Dataset, Parameters: change}
		if err := recorded(ctx, cfg, record, func(ctx context.Context) error { return store.SetGrant(ctx, change) }); err != nil {
			return err
		}
		return c.showGrant(ctx, store, change.User, change.Dataset)
	})
	return cmd
}

func optionalBool(target **bool) func(string) error {
	return func(text string) error {
		value, err := strconv.ParseBool(text)
		*target = &value
		return err
	}
}

func (c *command) showGrant(ctx context.Context, store *metadata.Store, user, datasetID string) error {
	grants, err := grantsOf(ctx, store, user, datasetID)
	if err != nil {
		return err
	}
	state, err := store.State(ctx, user)
	if err != nil {
		return err
	}
	if dataset := state.Dataset(datasetID); dataset != nil && dataset.UsesGroups && len(grants) > 0 && len(grants[0].Groups) == 0 {
		fmt.Fprintln(c.Stderr, "warning: this dataset uses permission groups, and the user is in none, so sees no subject or concept; add --group NAME")
	}
	return c.printGrants(grants)
}

func (c *command) revokeGrantCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "revoke USER DATASET", Short: "Take access away", Args: cli.Operands(2, 2)}
	var r metadata.Revocation
	cmd.Flags().StringVar(&r.Heir, "reports-to", "", "hand the user's saved reports and cohorts to this `USER`")
	cmd.Flags().BoolVar(&r.DeleteReports, "delete-reports", false, "delete them, public and shared ones too")
	cmd.RunE = c.onMetadata(func(ctx context.Context, cfg *config.Config, store *metadata.Store, operands []string) error {
		r.User, r.Dataset = operands[0], operands[1]
		var done metadata.Revoked
		err := recorded(ctx, cfg, audit.Change{Method: "grant/revoke", Dataset: r.Dataset, Parameters: r}, func(ctx context.Context) (err error) {
			done, err = store.Revoke(ctx, r)
			return err
		})
		if err != nil {
			return err
		}
		fmt.Fprintf(c.Stdout, "Revoked the grant of %q on %q.\n", r.User, r.Dataset)
		if r.Heir != "" {
			fmt.Fprintf(c.Stdout, "Saved reports and cohorts handed to %q: %d.\n", r.Heir, done.Reports)
		} else if r.DeleteReports {
			fmt.Fprintf(c.Stdout, "Saved reports and cohorts deleted: %d.\n", done.Reports)
		}
		if done.Autocreates {
			fmt.Fprintln(c.Stderr, "warning: this dataset has autocreate_chiron_user on, so Chiron makes a new grant when the user next opens it; "+
				"turn that off, or deactivate the user")
		}
		return nil
	})
	return cmd
}
