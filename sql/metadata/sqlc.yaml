# One package serves both SQLite and PostgreSQL, so statements keep to the SQL
# that they share. Those of versions.sql are the exception.
version: "2"
sql:
  - engine: postgresql
    schema: schema.sql
    queries: [versions.sql, dictionary.sql, state.sql, reports.sql, etl.sql, grants.sql]
    gen:
      go:
        package: queries
        out: ../../internal/chiron/metadata/queries
        sql_package: database/sql
        omit_unused_structs: true
        query_parameter_limit: 2
        overrides:
          # Django's text form differs between the two databases.
          - { column: "*.created", go_type: string }
          - { column: "*.modified", go_type: string }
