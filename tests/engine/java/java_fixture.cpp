#include "tests/engine/java/java_fixture.h"

#include "engine/base/text.h"
#include "tests/engine/java/printed_cases.h"

namespace shufflescope::java {

TestField intField(std::string name, const std::vector<std::optional<std::int64_t>>& numbers) {
    TestField field{std::move(name), Type::Int};
    for (const std::optional<std::int64_t>& number : numbers)
        field.values.push_back(number ? Value::of(Kind::Int, *number) : Value());
    return field;
}

TestField textField(std::string name, const std::vector<std::string_view>& texts) {
    TestField field{std::move(name), Type::Text};
    for (const std::string_view text : texts)
        field.values.push_back(Value::ofText(text));
    return field;
}

TestRecords::TestRecords(const std::vector<TestField>& key, const std::vector<TestField>& value) {
    Progress progress;
    for (const std::vector<TestField>* side : {&key, &value})
        for (const TestField& field : *side) {
            ColumnBuilder builder(field.type, field.values.size(), std::make_shared<Bytes>(1));
            ColumnBuilder::Writer writer = builder.writer({0, field.values.size()});
            for (std::size_t i = 0; i < field.values.size(); ++i)
                writer.set(i, field.values[i]);
            builder.merge(std::move(writer));
            const Column* const column = owned_.emplace_back(builder.finish(progress)).get();
            fields_.push_back(field);
            signature.input.push_back({field.name, field.type});
            columns_.input.push_back(column);
            (side == &key ? signature.key : signature.value).push_back({field.name, field.type});
            (side == &key ? columns_.key : columns_.value).push_back(column);
        }
    for (std::size_t i = 0; i < key[0].values.size(); ++i)
        all_.emplace_back(i);
}

Machine TestRecords::machine(Hook hook, const Code& code) const {
    keepPrinted(hook, code, signature);
    return {compile(hook, code, signature), columns_};
}

int TestRecords::compare(const std::string& code, std::size_t a, std::size_t b) const {
    return machine(Hook::Sort, {code}).compare(RecordId(a), RecordId(b));
}

std::vector<std::string> TestRecords::reduce(const Code& code) const {
    std::vector<std::string> lines;
    const Write write = [&](std::span<const Value> values, std::size_t) { lines.push_back(lineOf(values)); };
    Machine reducer(compile(Hook::Reducer, code, signature), columns_);
    try {
        reducer.setUp();
        reducer.reduce(all_, write);
        reducer.cleanUp(write);
    } catch (const Error& error) {
        keepPrintedRun(code, signature, fields_, lines, error.what());
        throw;
    }
    keepPrintedRun(code, signature, fields_, lines, "");
    return lines;
}

std::string lineOf(std::span<const Value> values) {
    std::vector<std::string> parts;
    for (const Value& value : values)
        parts.push_back(toString(value));
    return join(parts, "|");
}

std::string errorFrom(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

} // namespace shufflescope::java
