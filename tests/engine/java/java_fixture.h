#pragma once

#include "engine/java/java.h"

namespace shufflescope::java {

/// A field and its value in each record.
struct TestField {
    std::string name;
    Type type = Type::Text;
    std::vector<Value> values;
};

TestField intField(std::string name, const std::vector<std::optional<std::int64_t>>& numbers);
TestField textField(std::string name, const std::vector<std::string_view>& texts);

/// Records for a hook to run on. The input's fields are the key's and then the value's.
class TestRecords {
public:
    explicit TestRecords(const std::vector<TestField>& key, const std::vector<TestField>& value = {});

    Machine machine(Hook hook, const Code& code) const;
    int compare(const std::string& code, std::size_t a, std::size_t b) const;
    /// The lines of one reduce call on all the records and of the cleanup, with | between columns.
    std::vector<std::string> reduce(const Code& code) const;

    Signature signature;

private:
    std::vector<TestField> fields_;
    std::vector<ColumnPtr> owned_;
    Columns columns_;
    std::vector<RecordId> all_;
};

std::string lineOf(std::span<const Value> values);

/// The message of the Error that `action` throws, or nothing.
std::string errorFrom(const std::function<void()>& action);

} // namespace shufflescope::java
