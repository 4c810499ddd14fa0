-- The parts of Chiron's metadata tables that our statements use. Only sqlc
-- reads this file: Django owns the tables.

CREATE TABLE chiron_dataset (
    id bigint PRIMARY KEY,
    unique_id text NOT NULL,
    display_name text NOT NULL,
    database_name text NOT NULL,
    description text,
    root_collection_id bigint,
    list_visible boolean NOT NULL,
    autocreate_chiron_user boolean NOT NULL
);

CREATE TABLE chiron_collection (
    id bigint PRIMARY KEY,
    dataset_id bigint NOT NULL,
    permanent_id text NOT NULL,
    name text NOT NULL,
    name_plural text,
    many_to_many_with_subject boolean NOT NULL,
    event_id_field_id bigint,
    event_date_field_id bigint,
    event_end_date_field_id bigint
);

CREATE TABLE chiron_concept (
    id bigint PRIMARY KEY,
    permanent_id text NOT NULL,
    name text NOT NULL,
    description text,
    collection_id bigint NOT NULL,
    category_id bigint,
    concept_handler_id bigint,
    source_id bigint,
    multivalue boolean NOT NULL,
    published boolean NOT NULL,
    has_phi boolean NOT NULL,
    exclude_from_aggregated boolean NOT NULL,
    concept_for_prefilter_id bigint,
    prefilter_mode text NOT NULL
);

CREATE TABLE chiron_concepthandler (id bigint PRIMARY KEY, python_path text NOT NULL);

CREATE TABLE chiron_concepthandlerarg (
    id bigint PRIMARY KEY,
    concept_id bigint NOT NULL,
    name text NOT NULL,
    data_type text NOT NULL,
    value text NOT NULL
);

CREATE TABLE chiron_category (id bigint PRIMARY KEY, dataset_id bigint NOT NULL, parent_id bigint, unique_id text NOT NULL);

CREATE TABLE chiron_collectionrelationship (id bigint PRIMARY KEY, pk_concept_id bigint NOT NULL, fk_concept_id bigint NOT NULL);

CREATE TABLE chiron_defaulttabledefconcept (id bigint PRIMARY KEY, dataset_id bigint NOT NULL, concept_id bigint);

-- Loading

CREATE TABLE chiron_source (
    id bigint PRIMARY KEY,
    name text NOT NULL,
    collection_id bigint NOT NULL,
    execution_order bigint NOT NULL,
    exclude_from_etl boolean NOT NULL
);

CREATE TABLE chiron_sourcesourcedependency (id bigint PRIMARY KEY, source_id bigint NOT NULL, depends_on_source_id bigint NOT NULL);

CREATE TABLE chiron_conceptsourcedependency (id bigint PRIMARY KEY, concept_id bigint NOT NULL, depends_on_source_id bigint NOT NULL);

CREATE TABLE chiron_conceptconceptdependency (id bigint PRIMARY KEY, concept_id bigint NOT NULL, depends_on_concept_id bigint NOT NULL);

CREATE TABLE chiron_etllog (
    id bigint PRIMARY KEY,
    dataset text,
    start_date timestamptz NOT NULL,
    end_date timestamptz,
    status text NOT NULL,
    using_staging boolean NOT NULL,
    abbreviated_load boolean NOT NULL,
    comment text
);

CREATE TABLE chiron_sourceetllog (id bigint PRIMARY KEY, etl_log_id bigint NOT NULL);

-- Access

CREATE TABLE auth_user (
    id bigint PRIMARY KEY,
    username text NOT NULL,
    is_active boolean NOT NULL,
    is_staff boolean NOT NULL,
    is_superuser boolean NOT NULL
);

CREATE TABLE chiron_chironuser (
    id bigint PRIMARY KEY,
    user_id bigint NOT NULL,
    dataset_id bigint NOT NULL,
    access_level text NOT NULL,
    can_view_workspace boolean NOT NULL,
    can_view_subject_details boolean NOT NULL
);

CREATE TABLE chiron_permissiongroup (
    id bigint PRIMARY KEY,
    dataset_id bigint NOT NULL,
    name text NOT NULL,
    concept_for_allowed_subjects_id bigint,
    allow_all_subjects_override boolean NOT NULL
);

CREATE TABLE chiron_chironuser_permission_groups (chironuser_id bigint NOT NULL, permissiongroup_id bigint NOT NULL);

CREATE TABLE chiron_permissiongroup_allowed_concepts (permissiongroup_id bigint NOT NULL, concept_id bigint NOT NULL);

CREATE TABLE chiron_permissiongroup_allowed_data_categories (permissiongroup_id bigint NOT NULL, category_id bigint NOT NULL);

CREATE TABLE chiron_permissiongroup_allowed_collections (permissiongroup_id bigint NOT NULL, collection_id bigint NOT NULL);

-- Users' work

CREATE TABLE chiron_usercreatedcontent (
    id bigint PRIMARY KEY,
    created timestamptz NOT NULL,
    modified timestamptz NOT NULL,
    dataset_id bigint NOT NULL,
    creator_id bigint NOT NULL,
    name text NOT NULL,
    description text,
    type text NOT NULL,
    definition text NOT NULL,
    public boolean NOT NULL
);

CREATE TABLE chiron_contentsharing (content_id bigint NOT NULL, chironuser_id bigint NOT NULL);

CREATE TABLE chiron_contentflag (content_id bigint NOT NULL, chironuser_id bigint NOT NULL);

CREATE TABLE chiron_cohortdefsnapshot (
    created timestamptz NOT NULL,
    modified timestamptz NOT NULL,
    chironuser_id bigint NOT NULL,
    is_active boolean NOT NULL,
    cohort_def text NOT NULL
);

CREATE TABLE chiron_tabledefsnapshot (
    created timestamptz NOT NULL,
    modified timestamptz NOT NULL,
    chironuser_id bigint NOT NULL,
    is_active boolean NOT NULL,
    table_def text NOT NULL
);

CREATE TABLE chiron_analysisdefsnapshot (chironuser_id bigint NOT NULL);

-- Not Chiron's: SQLite offers each pragma as a table.
CREATE TABLE pragma_data_version (data_version bigint NOT NULL);
