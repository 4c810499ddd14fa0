SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET transaction_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA chiron_vectors;
CREATE EXTENSION IF NOT EXISTS vector WITH SCHEMA public;
COMMENT ON EXTENSION vector IS 'vector data type and ivfflat and hnsw access methods';
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE chiron_vectors.concepts (
    id text NOT NULL
);
CREATE TABLE chiron_vectors.passages (
    key uuid NOT NULL,
    start_byte integer NOT NULL,
    end_byte integer NOT NULL,
    embedding public.halfvec(16) NOT NULL
);
ALTER TABLE ONLY chiron_vectors.passages ALTER COLUMN embedding SET STORAGE PLAIN;
CREATE TABLE chiron_vectors.store (
    only_row boolean DEFAULT true NOT NULL,
    format integer NOT NULL,
    model text NOT NULL,
    probe real[] NOT NULL,
    revision uuid DEFAULT gen_random_uuid() NOT NULL,
    CONSTRAINT store_only_row_check CHECK (only_row)
);
CREATE TABLE chiron_vectors.texts (
    key uuid NOT NULL,
    concept text NOT NULL
);
INSERT INTO chiron_vectors.concepts VALUES ('demo__note__summary');
INSERT INTO chiron_vectors.passages VALUES ('448b6dc2-bc2e-66bb-4520-113889abd4cc', 0, 13, '[0.02861023,-0.05722046,0.42919922,-0.2861328,0.1430664,-0.17163086,0.2861328,-0.11444092,-0.37182617,0.45776367,0.2861328,0.1430664,0.17163086,-0.22888184,-0.11444092,0.20019531]');
INSERT INTO chiron_vectors.passages VALUES ('5767032f-9508-c24b-a85c-d11a1ba02356', 0, 38, '[-0.19030762,0.15563965,0.08648682,-0.12109375,-0.5361328,0.2939453,-0.20751953,0.034576416,0.08648682,-0.06915283,-0.08648682,0.22485352,0.2421875,-0.19030762,0.36328125,0.44970703]');
INSERT INTO chiron_vectors.passages VALUES ('ecae9ac7-083e-78a4-c277-823851cfc3b6', 0, 17, '[0.13977051,0.2097168,0.27954102,0.2446289,0.13977051,-0.4892578,0.2097168,0.034942627,-0.034942627,-0.069885254,-0.4194336,0.2446289,0.31445312,0.17468262,-0.34936523,-0.034942627]');
INSERT INTO chiron_vectors.store VALUES (true, 1, 'bag', '{0.15672903,0.12538323,0.078364514,0.37614968,0,0.23509355,-0.26643935,-0.25076646,0.078364514,0.015672904,-0.15672903,0.39182258,0.12538323,0.56422454,0.078364514,0.31345806}', '962aa038-c512-4b4b-b1ce-53aed7537efa');
INSERT INTO chiron_vectors.texts VALUES ('448b6dc2-bc2e-66bb-4520-113889abd4cc', 'demo__note__summary');
INSERT INTO chiron_vectors.texts VALUES ('5767032f-9508-c24b-a85c-d11a1ba02356', 'demo__note__summary');
INSERT INTO chiron_vectors.texts VALUES ('ecae9ac7-083e-78a4-c277-823851cfc3b6', 'demo__note__summary');
ALTER TABLE ONLY chiron_vectors.concepts
    ADD CONSTRAINT concepts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY chiron_vectors.passages
    ADD CONSTRAINT passages_pkey PRIMARY KEY (key, start_byte);
ALTER TABLE ONLY chiron_vectors.store
    ADD CONSTRAINT store_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY chiron_vectors.texts
    ADD CONSTRAINT texts_pkey PRIMARY KEY (key);
CREATE INDEX passages_nearest ON chiron_vectors.passages USING hnsw (embedding public.halfvec_ip_ops);
ALTER TABLE ONLY chiron_vectors.passages
    ADD CONSTRAINT passages_key_fkey FOREIGN KEY (key) REFERENCES chiron_vectors.texts(key) ON DELETE CASCADE;
ALTER TABLE ONLY chiron_vectors.texts
    ADD CONSTRAINT texts_concept_fkey FOREIGN KEY (concept) REFERENCES chiron_vectors.concepts(id) ON DELETE CASCADE;
