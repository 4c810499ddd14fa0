// Package config reads the settings of all three programs from the environment, and
// the server's from an optional .env file too. It reports every wrong setting at once,
// and never shows a secret.
package config

import (
	"errors"
	"log/slog"
	"strings"
	"time"
	_ "time/tzdata" // a static image has no zone files
)

// Config is a checked set of settings. docs/configuration.md describes each.
type Config struct {
	Username string
	// Ceiling is agg, deid or phi.
	Ceiling string
	// Datasets is the allowlist. Empty allows all.
	Datasets            []string
	Operator, AllowSave bool
	// AllowReportChanges needs AllowSave too.
	AllowReportChanges bool
	UIURL              string
	MaxExportRows      int

	MetadataDB, WarehouseURL string

	SchemaPrefix string
	MaskLimit    int
	TimeZone     *time.Location
	UseTZ        bool
	Crosstabs    bool

	Tools Tools
	// CacheBytes bounds the answer cache. Zero turns it off.
	CacheBytes int64
	// WorkMemory is the warehouse's work_mem, in bytes. Zero leaves the role's own.
	WorkMemory int64
	Index      Index

	Privacy

	Limits    Limits
	Audit     Audit
	Transport Transport
	HTTP      HTTP
	Auth      Auth

	Embeddings Embeddings

	// MetricsAddress is empty when metrics are off.
	MetricsAddress string
	Traces         Traces
	LogLevel       slog.Level
	// Warnings tell of settings that are legal but probably not meant.
	Warnings []string
}

// Load reads settings from environ, as [os.Environ] gives it, and from envFile
// unless that is empty. The environment wins, and an empty variable is unset.
//
// Load demands no setting, because commands differ in what they need: see
// [Config.RequireMetadata] and its siblings.
func Load(environ []string, envFile string) (*Config, error) {
	vars, err := newVariables(environ, envFile)
	if err != nil {
		return nil, err
	}
	return read(vars)
}

func read(vars *variables) (*Config, error) {
	c := &Config{}
	c.readAccess(vars)
	c.readSite(vars)
	c.Tools = readTools(vars)
	c.CacheBytes = vars.size("CACHE_BYTES", min(64<<20, ProcessMemory()/8), 0)
	c.Index = readIndex(vars)
	c.WorkMemory = vars.size("WORK_MEM", 64<<20, 0)
	c.Limits = readLimits(vars)
	c.Audit = readAudit(vars)
	c.Transport = choice(vars, "TRANSPORT", Stdio, StreamableHTTP)
	c.HTTP = readHTTP(vars, c.Transport)
	c.Auth = readAuth(vars, c.Transport, c.HTTP)
	c.Privacy = readPrivacy(vars, c.Auth.Mode)
	c.Embeddings = readEmbeddings(vars)
	c.MetricsAddress = vars.address("METRICS_ADDRESS")
	c.Traces = readTraces(vars)
	c.LogLevel = readLogLevel(vars)

	// These locate the Python server's code.
	for _, name := range []string{"CHIRON_SRC", "PROJECT_DIR", "BASE_SETTINGS"} {
		vars.ignore(name)
	}
	vars.checkPaths()
	vars.warnOfUnused()
	if err := vars.failure(); err != nil {
		return nil, err
	}
	c.Warnings = vars.warnings
	return c, nil
}

// SchemaPrefix reads the one setting that chiron-gen shares with the server.
func SchemaPrefix(environ []string) string {
	return fromEnviron(prefix, environ).text("SCHEMA_PREFIX", "")
}

// IdentityFromToken reports whether each request's token names its user, so
// that Username is not used.
func (c *Config) IdentityFromToken() bool { return c.Auth.Mode == AuthOAuth }

// RequireUsername fails if nothing says whom the server answers for.
func (c *Config) RequireUsername() error {
	if c.IdentityFromToken() {
		return nil
	}
	return required(c.Username, "USERNAME", "the Django user that the server answers for")
}

// RequireMetadata fails if no metadata database is set.
func (c *Config) RequireMetadata() error {
	return required(c.MetadataDB, "METADATA_DB", "Chiron's metadata database: an SQLite path or a postgresql:// URL")
}

// RequireWarehouse fails if no warehouse is set.
func (c *Config) RequireWarehouse() error {
	return required(c.WarehouseURL, "WAREHOUSE_URL", "the postgresql:// URL of Chiron's warehouse")
}

func required(value, name, meaning string) error {
	if value != "" {
		return nil
	}
	return errors.New(prefix + name + " is required: set it to " + meaning)
}

func (c *Config) readAccess(vars *variables) {
	c.Username = vars.text("USERNAME", "")
	c.Ceiling = choice(vars, "MAX_ACCESS_LEVEL", "deid", "agg", "phi")
	c.Datasets = vars.list("DATASETS")
	c.Operator = vars.optIn("OPERATOR")
	c.AllowSave = vars.optIn("ALLOW_SAVE")
	c.AllowReportChanges = vars.optIn("ALLOW_REPORT_CHANGES")
	if c.AllowReportChanges && !c.AllowSave {
		vars.warnf("ALLOW_REPORT_CHANGES", "has no effect until %sALLOW_SAVE is on", prefix)
	}
	c.MaxExportRows = vars.integer("MAX_EXPORT_ROWS", 50_000, 1)
}

func (c *Config) readSite(vars *variables) {
	c.MetadataDB = vars.secret("METADATA_DB")
	c.WarehouseURL = vars.secret("WAREHOUSE_URL")
	c.UIURL = strings.TrimRight(vars.text("UI_URL", "http://localhost:3000"), "/")
	c.SchemaPrefix = vars.text("SCHEMA_PREFIX", "")
	c.MaskLimit = vars.integer("MASK_LIMIT", 5, 0)
	c.UseTZ = vars.boolean("USE_TZ", false)
	c.Crosstabs = vars.boolean("CROSSTABS", true)

	zone, err := time.LoadLocation(vars.text("TIME_ZONE", "UTC"))
	if err != nil {
		vars.reject("TIME_ZONE", "an IANA zone such as America/New_York")
	}
	c.TimeZone = zone
}

func readLogLevel(vars *variables) slog.Level {
	var level slog.Level
	name := strings.Replace(strings.ToLower(vars.text("LOG_LEVEL", "info")), "warning", "warn", 1)
	if level.UnmarshalText([]byte(name)) != nil {
		vars.reject("LOG_LEVEL", "debug, info, warn or error")
	}
	return level
}
