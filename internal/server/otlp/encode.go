package otlp

import (
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"strconv"
	"strings"

	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/codes"
	sdktrace "go.opentelemetry.io/otel/sdk/trace"
)

// exportRequest is OTLP's ExportTraceServiceRequest, for spans of one resource and scope.
func exportRequest(spans []sdktrace.ReadOnlySpan) message {
	var encoded []message
	for _, span := range spans {
		encoded = append(encoded, spanMessage(span))
	}
	return message{{1, "resourceSpans", []message{{
		{1, "resource", message{{1, "attributes", attributes(spans[0].Resource().Attributes())}}},
		{2, "scopeSpans", []message{{
			{1, "scope", message{{1, "name", spans[0].InstrumentationScope().Name}}},
			{2, "spans", encoded},
		}}},
	}}}}
}

func spanMessage(span sdktrace.ReadOnlySpan) message {
	traceID, spanID, parentID := span.SpanContext().TraceID(), span.SpanContext().SpanID(), span.Parent().SpanID()
	m := message{
		{1, "traceId", id(traceID[:])},
		{2, "spanId", id(spanID[:])},
		{5, "name", span.Name()},
		{6, "kind", enum(span.SpanKind())},
		{7, "startTimeUnixNano", fixed64(span.StartTime().UnixNano())},
		{8, "endTimeUnixNano", fixed64(span.EndTime().UnixNano())},
		{9, "attributes", attributes(span.Attributes())},
	}
	if parentID.IsValid() {
		m = append(m, field{4, "parentSpanId", id(parentID[:])})
	}
	if span.Status().Code == codes.Error {
		const statusCodeError = 2
		m = append(m, field{15, "status", message{{3, "code", enum(statusCodeError)}}})
	}
	return m
}

// attributes gives every value as a string, which is all that the server sets.
func attributes(pairs []attribute.KeyValue) []message {
	encoded := []message{}
	for _, pair := range pairs {
		encoded = append(encoded, message{{1, "key", string(pair.Key)}, {2, "value", message{{1, "stringValue", pair.Value.AsString()}}}})
	}
	return encoded
}

// message is a protobuf message that can be written in both of OTLP's encodings.
type message []field

// field has a value of one of the types below, or a string, a message or a list of messages.
type field struct {
	number uint64
	name   string
	value  any
}

type (
	id      []byte
	enum    uint64
	fixed64 uint64
)

func (m message) protobuf() (data []byte) {
	const varint, eightBytes, delimited = 0, 1, 2
	for _, f := range m {
		tag := func(wireType uint64) []byte { return binary.AppendUvarint(data, f.number<<3|wireType) }
		appendBytes := func(value []byte) { data = append(binary.AppendUvarint(tag(delimited), uint64(len(value))), value...) }
		switch value := f.value.(type) {
		case enum:
			data = binary.AppendUvarint(tag(varint), uint64(value))
		case fixed64:
			data = binary.LittleEndian.AppendUint64(tag(eightBytes), uint64(value))
		case id:
			appendBytes(value)
		case string:
			appendBytes([]byte(strings.ToValidUTF8(value, "\uFFFD")))
		case message:
			appendBytes(value.protobuf())
		case []message:
			for _, item := range value {
				appendBytes(item.protobuf())
			}
		}
	}
	return data
}

func (m message) MarshalJSON() ([]byte, error) {
	object := map[string]any{}
	for _, f := range m {
		object[f.name] = f.value
	}
	return json.Marshal(object)
}

func (i id) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, i), nil }

func (n fixed64) MarshalText() ([]byte, error) { return strconv.AppendUint(nil, uint64(n), 10), nil }
